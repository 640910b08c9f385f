variable "grace" {
  type = string
}

resource "vault_pki_secret_backend_role" "noisy" {
  ttl                 = var.grace
  not_before_duration = var.grace
}
