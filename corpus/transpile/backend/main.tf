terraform {
  required_version = ">= 1.0"
  backend "local" { path = "state-${1 + 1}.tfstate" }
}
terraform {
  required_version = "< 99.0"
}
output "o" { value = 1 }
