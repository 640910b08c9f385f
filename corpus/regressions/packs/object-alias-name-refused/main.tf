terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

resource "aws_kms_alias" "data" {}

resource "aws_s3_object" "report" {
  bucket     = "shop"
  key        = "report"
  kms_key_id = aws_kms_alias.data.name
}
