resource "aws_cloudwatch_log_group" "noisy" {
  name = uuid()

  lifecycle {
    ignore_changes = [name]
  }
}

resource "vault_pki_secret_backend_role" "quiet" {
  ttl = "1h"
}
