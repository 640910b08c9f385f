resource "vault_token_auth_backend_role" "quiet" {
  token_bound_cidrs = ["192.0.2.10/32", "198.51.100.0/24"]
}
