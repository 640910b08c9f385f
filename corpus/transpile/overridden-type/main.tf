variable "opened" {
  type    = string
  default = 1
}
variable "ordered" {
  type    = set(string)
  default = ["b", "a", "b"]
}
variable "narrowed" {
  type    = object({ a = number })
  default = { a = 1, b = 2 }
}
variable "renewed" {
  type    = string
  default = 1
}
resource "terraform_data" "a" {
  input = [var.opened, var.ordered, var.narrowed, var.renewed]
}
