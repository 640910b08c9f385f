terraform {
  required_providers {
    cloud = {
      source  = "acme/cloud"
      version = "~> 1.4"
    }
  }
}
