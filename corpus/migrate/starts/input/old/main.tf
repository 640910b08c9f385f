resource "cloud_server" "a" {
  enable_backups = true
}

terraform {
  required_providers {
    cloud = {
      source  = "acme/cloud"
      version = "~> 0.9"
    }
  }
}
