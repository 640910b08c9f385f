provider "aws" {
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true

  endpoints {
    ec2 = var.endpoint
    sts = var.endpoint
  }
}

variable "endpoint" { type = string }

data "aws_region" "current" {}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"

  tags = { Region = data.aws_region.current.region }
}

resource "aws_eip" "nat" {
  domain = "vpc"
}

resource "aws_launch_template" "worker" {
  name          = "worker"
  ebs_optimized = true
}
