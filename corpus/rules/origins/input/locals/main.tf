locals {
  own    = "1h" # read by two roles that agree
  shared = "2m"
  shown  = "3h"
  url    = "ldap://LocalHost"
}

resource "vault_pki_secret_backend_role" "noisy_a" {
  ttl = local.own
}

resource "vault_pki_secret_backend_role" "second" {
  max_ttl = local.own
}

resource "vault_pki_secret_backend_role" "noisy_shared" {
  ttl                 = local.shared
  not_before_duration = local.shared
}

resource "vault_pki_secret_backend_role" "noisy_shown" {
  ttl = local.shown
}

resource "vault_ldap_auth_backend" "noisy" {
  url = local.url
}

output "shown" {
  value = [local.shown, local.url]
}
