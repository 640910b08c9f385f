provider "registry.terraform.io/hashicorp/vault" {
  version = "5.9.0"
  hashes  = ["h1:made-up"]
}
