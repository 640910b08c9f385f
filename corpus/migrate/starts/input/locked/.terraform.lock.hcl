provider "example.com/acme/cloud" {
  version = "1.2.0"
}
