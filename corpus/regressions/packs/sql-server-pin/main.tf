terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

resource "aws_db_instance" "ledger" {
  engine         = "sqlserver-se"
  engine_version = "15.00.4345.5.v1"
}

resource "aws_db_instance" "shop" {
  engine         = "mariadb"
  engine_version = "10.11.6"
}
