variable "names" {
  type = set(string)
}

resource "vault_pki_secret_backend_role" "web" {
  for_each = var.names
  ttl      = "12h"
}

resource "terraform_data" "expiry" {
  input = [for role in [vault_pki_secret_backend_role.web][0] : timeadd("2030-01-01T00:00:00Z", role.ttl)]
}
