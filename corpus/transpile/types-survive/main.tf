variable "v" { default = 1 }
locals {
  set   = toset(["b", "a", "b"])
  list  = split(",", "a,b")
  map   = tomap({ a = 1 })
  null  = true ? null : "a"
  mixed = true ? [1] : ["a", "b"]
  text  = ""
}
output "values" { value = [local.set, local.list, local.map, local.null, local.mixed] }
output "string" { value = "${local.text}${var.v}" }
output "equal" { value = [local.list == ["a", "b"], local.list == (var.v == 1 ? local.list : [])] }
output "secret" {
  value     = sensitive("made-up")
  sensitive = true
}
resource "terraform_data" "a" {
  for_each = local.set
  input    = { plain = 1, secret = sensitive(each.key) }
}
