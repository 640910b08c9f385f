# Terraform refuses a condition that refers to nothing, so these must not become `true`.
locals { n = 1 }
resource "terraform_data" "a" {
  lifecycle {
    precondition {
      condition     = local.n == 1
      error_message = "No."
    }
  }
}
output "o" {
  value = local.n
  precondition {
    condition     = local.n > 0
    error_message = "No."
  }
}
