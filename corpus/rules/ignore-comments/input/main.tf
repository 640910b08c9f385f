data "aws_ami" "newest" {
  most_recent = true
}

locals {
  ttl = "1h" # tfcanon:ignore value-spelling
}

resource "vault_pki_secret_backend_role" "quiet_beside" {
  ttl = "1h" # tfcanon:ignore value-spelling
}

resource "vault_pki_secret_backend_role" "quiet_above" {
  # tfcanon:ignore mac-address, value-spelling because the audit wants hours
  ttl = "1h"
}

# tfcanon:ignore value-spelling
resource "vault_pki_secret_backend_role" "quiet_block" {
  ttl     = "1h"
  max_ttl = "2h"
}

resource "vault_pki_secret_backend_role" "quiet_origin" {
  ttl = local.ttl
}

resource "vault_pki_secret_backend_role" "quiet_every_rule" {
  ttl = "1h" // tfcanon:ignore
}

resource "vault_pki_secret_backend_role" "noisy_other_rule" {
  ttl = "1h" # tfcanon:ignore mac-address
}

resource "vault_pki_secret_backend_role" "noisy_next_line" {
  ttl     = "1h" # tfcanon:ignore value-spelling
  max_ttl = "2h"
}

# tfcanon:ignore rotating-image
resource "aws_instance" "quiet" {
  ami = data.aws_ami.newest.id
}
