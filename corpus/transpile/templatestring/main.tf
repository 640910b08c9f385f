# Terraform takes only a reference as the template, so the local must not give way to its value.
variable "name" { default = "web" }
locals { template = "Hello, $${name}" }
output "open" { value = templatestring(local.template, { name = var.name }) }
output "closed" { value = templatestring(local.template, { name = "all" }) }
