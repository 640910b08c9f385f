terraform {
  required_providers {
    vault = { source = "hashicorp/vault", version = ">= 3.0" }
  }
}

resource "vault_token_auth_backend_role" "noisy" {
  token_bound_cidrs = ["192.0.2.10", "198.51.100.0/24"]
}
