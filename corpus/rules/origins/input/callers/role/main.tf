variable "ttl" {
  default = "1h"
}

resource "vault_pki_secret_backend_role" "noisy" {
  ttl = var.ttl
}
