terraform {
  required_version = ">= 1.0"
  required_providers {
    archive = { source = "hashicorp/archive" }
  }
  backend "local" { path = "second.tfstate" }
}
variable "v" { default = "first" }
locals { a = 10 }
resource "terraform_data" "a" {
  input = "first"
  lifecycle { prevent_destroy = true }
  provisioner "local-exec" { command = "echo first" }
}
output "o" { description = "First" }
