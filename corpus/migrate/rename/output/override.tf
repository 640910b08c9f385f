locals {
  replicas = 3
}

resource "terraform_data" "app" {
  input = "overridden"
}
