variable "ttl" {
  default = "3600"
}

resource "vault_pki_secret_backend_role" "noisy" {
  ttl = var.ttl
}
