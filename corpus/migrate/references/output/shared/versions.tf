terraform {
  required_providers {
    cloud = {
      source  = "acme/cloud"
      version = ">= 3.0"
    }
  }
}
