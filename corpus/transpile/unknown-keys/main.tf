variable "k" { default = "a" }
output "repeats" { value = { z = 0, a = 1, (var.k) = 2, "${var.k}" = 3, b = 4 } }
output "later_wins" { value = { (var.k) = 1, a = 2 } }
output "keyword" { value = keys({ z = var.k, for = 1 }) }
