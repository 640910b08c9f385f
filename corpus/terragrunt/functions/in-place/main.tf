variable "text" {}

resource "terraform_data" "echo" {
  input = var.text
}
