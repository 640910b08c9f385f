resource "cloud_server" "a" {
  backups_enabled = true
}

terraform {
  required_providers {
    cloud = {
      source  = "hashicorp/cloud"
      version = ">= 3.0"
    }
  }
}
