locals {
  size = 3
}

resource "terraform_data" "web" {
  input = "overridden"
}
