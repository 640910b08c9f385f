terraform {
  required_providers {
    archive = { source = "hashicorp/archive", version = ">= 2.0" }
  }
  provider_meta "archive" { module_name = "a-$${b}" }
}
output "o" { value = 1 }
