resource "aws_opsworks_stack" "mail" {
  name = "mail"
}

terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 5.0" }
  }
}
