variable "typed" {
  type    = any
  default = null
}

variable "text" {
  default = "default"
}

variable "list" {
  type    = list(string)
  default = []
}

resource "terraform_data" "echo" {
  input = { typed = var.typed, text = var.text, list = var.list }
}
