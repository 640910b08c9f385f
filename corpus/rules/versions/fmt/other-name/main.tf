terraform {
  required_providers {
    secrets = { source = "hashicorp/vault", version = "5.9.0" }
  }
}

resource "vault_pki_secret_backend_role" "noisy" {
  provider = secrets
  ttl      = "3600"
}
