terraform {
  required_version = "< 0.12"
  required_providers {
    archive = { source = "hashicorp/archive", version = "0.0.1" }
  }
  backend "local" { path = "first.tfstate" }
}
variable "v" {
  type    = string
  default = "base"
}
locals {
  a = 1
  b = local.a + 1
}
resource "terraform_data" "a" {
  input            = "base"
  triggers_replace = local.b
  lifecycle {
    create_before_destroy = true
    ignore_changes        = [input]
  }
  provisioner "local-exec" { command = "echo base" }
  provisioner "local-exec" { command = "echo base" }
}
resource "archive_file" "a" {
  type        = "zip"
  output_path = "a.zip"
  dynamic "source" {
    for_each = ["a"]
    content {
      filename = source.value
      content  = "base"
    }
  }
}
output "o" {
  description = "Base"
  value       = [var.v, local.b]
}
