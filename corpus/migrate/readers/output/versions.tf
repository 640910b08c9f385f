terraform {
  required_providers {
    cloud = {
      source  = "acme/cloud"
      version = "~> 2.0"
    }
  }
}
