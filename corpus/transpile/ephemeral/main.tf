variable "token" {
  type      = string
  default   = "made-up"
  ephemeral = true
  nullable  = false
}
provider "example" { alias = "x" }
resource "terraform_data" "a" {}
ephemeral "example_secret" "zip" {
  count       = 0
  provider    = example.x
  depends_on  = [terraform_data.a]
  type        = "zip"
  output_path = "a.zip"
  source {
    filename = "token"
    content  = var.token
  }
  lifecycle {
    postcondition {
      condition     = self.type == "zip"
      error_message = "No."
    }
  }
}
