locals {
  size = 2 # local.size in a comment stays.
}

resource "terraform_data" "web" {
  count = local.size
  input = "terraform_data.web"
}

resource "terraform_data" "after" {
  input = [
    terraform_data.web[0].id,
    resource.terraform_data.web[*].id,
    "${terraform_data.web.1.id}",
    [for terraform_data in [{ web = 1 }] : terraform_data.web],
    module.child["a"].id,
  ]
  depends_on = [terraform_data.web, "terraform_data.web", module.child]

  lifecycle {
    replace_triggered_by = [terraform_data.web]
  }
}

module "child" {
  source   = "./child"
  for_each = toset(["a"])
}

moved {
  from = terraform_data.first
  to   = terraform_data.web
}

removed {
  from = module.child.terraform_data.kept

  lifecycle {
    destroy = false
  }
}
