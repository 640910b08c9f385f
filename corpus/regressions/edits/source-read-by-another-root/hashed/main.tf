resource "vault_pki_secret_backend_role" "a" {
  backend = "pki"
  name    = "a"
  ttl     = "12h"
}
