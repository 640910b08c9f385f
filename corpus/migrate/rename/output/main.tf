locals {
  replicas = 2 # local.size in a comment stays.
}

resource "terraform_data" "app" {
  count = local.replicas
  input = "terraform_data.web"
}

resource "terraform_data" "after" {
  input = [
    terraform_data.app[0].id,
    resource.terraform_data.app[*].id,
    "${terraform_data.app.1.id}",
    [for terraform_data in [{ web = 1 }] : terraform_data.web],
    module.network["a"].id,
  ]
  depends_on = [terraform_data.app, "terraform_data.app", module.network]

  lifecycle {
    replace_triggered_by = [terraform_data.app]
  }
}

module "network" {
  source   = "./child"
  for_each = toset(["a"])
}

moved {
  from = terraform_data.first
  to   = terraform_data.web
}

removed {
  from = module.network.terraform_data.kept

  lifecycle {
    destroy = false
  }
}

moved {
  from = terraform_data.web
  to   = terraform_data.app
}

moved {
  from = module.child
  to   = module.network
}
