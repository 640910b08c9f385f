variable "s" { default = "x" }
output "signs" { value = ["${"$$"}${var.s}", "${"%"}%{if var.s != ""}${"$"}%{endif}", "%${var.s}$", "$$${a}${var.s}"] }
output "returns" { value = ["a\r${var.s}", "a\r$${b}", "a\r\n${var.s}", "$\r${var.s}"] }
output "mark" { value = ["\ufeffa", "\ufeff${var.s}"] }
output "nested" { value = upper("a\n\"${"${var.s}\\"}\" ${"$"}${var.s}") }
