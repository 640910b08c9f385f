terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

variable "key" {
  default = "alias/data"
}

resource "aws_s3_object" "report" {
  bucket     = "shop"
  key        = "report"
  kms_key_id = var.key
}
