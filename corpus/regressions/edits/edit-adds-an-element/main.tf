locals {
  policy = "Admin"
}

# Respelling one of the two would give the list a second element.
resource "vault_token_auth_backend_role" "a" {
  role_name        = "a"
  allowed_policies = distinct([local.policy, "Admin"])
}
