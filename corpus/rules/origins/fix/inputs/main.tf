variable "by_default" {
  default = "3600"
}

variable "from_file" {
  type = string
}

variable "unset" {
  type = string
}

variable "secret" {
  sensitive = true
}

variable "host" {
  default = "LocalHost"
}

variable "receives" {
  type    = string
  default = "5"
}

resource "vault_pki_secret_backend_role" "noisy_default" {
  ttl = var.by_default
}

resource "vault_pki_secret_backend_role" "noisy_file" {
  ttl = var.from_file
}

resource "vault_pki_secret_backend_role" "quiet_unset" {
  ttl = var.unset
}

resource "vault_pki_secret_backend_role" "noisy_secret" {
  ttl = var.secret
}

resource "vault_ldap_auth_backend" "noisy" {
  url = "ldap://${lower(var.host)}:389"
}

# The variable's type would turn a number back into a string.
resource "aws_sqs_queue" "noisy" {
  redrive_policy = jsonencode({ maxReceiveCount = tonumber(var.receives) })
}

resource "vault_generic_endpoint" "noisy" {
  path                 = "auth/approle/role/a"
  ignore_absent_fields = true
  data_json            = jsonencode({ password = "CANARY", token_ttl = 7200 })
}
