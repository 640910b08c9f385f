variable "ttl" {}

resource "vault_pki_secret_backend_role" "a" {
  backend = "pki"
  name    = "a"
  ttl     = var.ttl
}
