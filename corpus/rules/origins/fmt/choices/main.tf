variable "long" {
  default = true
}

variable "hours" {
  type = number
}

locals {
  base = { token_ttl = 3600 }
}

resource "vault_pki_secret_backend_role" "noisy_either" {
  ttl = var.long ? "86400" : "3600"
}

resource "vault_pki_secret_backend_role" "quiet_unknown" {
  ttl = "${var.hours}h"
}

resource "vault_pki_secret_backend_role" "noisy_computed" {
  ttl = "${2 * 12}h"
}

resource "vault_generic_endpoint" "noisy_merged" {
  path                 = "auth/approle/role/a"
  ignore_absent_fields = true
  data_json            = jsonencode(merge(local.base, { token_num_uses = 3 }))
}

resource "vault_generic_endpoint" "quiet_overlaid" {
  path                 = "auth/approle/role/a"
  ignore_absent_fields = true
  data_json            = jsonencode(merge({ token_ttl = "1h" }, { token_ttl = 60 }))
}
