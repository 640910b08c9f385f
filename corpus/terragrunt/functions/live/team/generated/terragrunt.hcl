include "root" {
  path = find_in_parent_folders("root.hcl")
}

generate "replaces" {
  path      = "main.tf"
  if_exists = "overwrite"
  contents  = <<-EOT
    variable "list" {}
    resource "terraform_data" "generated" {
      input = [var.list, "${basename(get_terragrunt_dir())}"]
    }
  EOT
}

generate "values" {
  path      = "z.auto.tfvars"
  if_exists = "overwrite"
  contents  = "list = 7"
}

generate "skipped" {
  path      = "own.tf"
  if_exists = "skip"
  contents  = "resource \"terraform_data\" \"skipped\" {}"
}

generate "disabled" {
  path      = "off.tf"
  if_exists = "overwrite"
  disable   = true
  contents  = "resource \"terraform_data\" \"disabled\" {}"
}
