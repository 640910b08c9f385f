# Nothing reads this value, so it must be respelled.
resource "vault_pki_secret_backend_role" "control" {
  backend = "pki"
  name    = "control"
  ttl     = "1h"
}
