resource "cloud_server" "a" {
  backups_enabled = true
}

module "a" {
  source = "../child"
}

terraform {
  required_providers {
    cloud = {
      source  = "hashicorp/cloud"
      version = ">= 3.0"
    }
  }
}
