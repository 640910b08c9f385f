resource "aws_eip" "nat" {
  vpc = true
}

terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 5.0" }
  }
}
