provider "registry.terraform.io/hashicorp/vault" {
  version = "3.0.1"
  hashes  = ["h1:made-up"]
}
