terraform {
  required_providers {
    cloud = { source = "acme/cloud" }
  }
}
