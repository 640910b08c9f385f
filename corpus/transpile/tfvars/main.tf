variable "text" {}
variable "sizes" { type = map(number) }
variable "zones" { type = set(string) }
output "o" { value = [var.text, var.sizes, var.zones] }
