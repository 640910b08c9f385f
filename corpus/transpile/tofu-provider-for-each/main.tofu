locals { sites = { a = 1, b = 2 } }
variable "folder" { default = "child" }
provider "terraform" {
  alias    = "site"
  for_each = local.sites
}
resource "terraform_data" "a" {
  for_each = { a = 1 }
  provider = terraform.site[each.key]
}
resource "terraform_data" "off" {
  lifecycle { enabled = var.folder == "none" }
}
module "m" {
  source    = "./${var.folder}"
  for_each  = { b = 2 }
  providers = { terraform = terraform.site[each.key] }
}
