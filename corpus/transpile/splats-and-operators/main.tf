variable "l" { default = [{ a = [{ b = [1, 2] }] }, { a = [{ b = [3, 4] }] }] }
variable "n" { default = 5 }
output "splats" {
  value = [var.l.*.a.0, var.l.*.a[0], (var.l[*].a)[1], var.l[*].a[0], var.l[*].a.*.b.0[0], var.l.*.a[*][0], (var.l)[0].a]
}
output "operators" {
  value = [var.n - (2 - var.n), (var.n - 2) - var.n, -(var.n + 1), - -var.n, (1 + 2) * var.n, 1 + 2 * 3 + var.n, var.n - -1]
}
output "conditionals" {
  value = [(var.n > 1 ? false : true) ? 1 : 2, var.n > 1 ? (var.n > 9 ? 1 : 2) : 3, !(var.n > 1 && true) || false]
}
output "grouped" { value = { for x in var.l : var.n => 1... } }
