resource "aws_cloudwatch_log_group" "noisy" {
  tags = { Run = uuid() }
}

resource "vault_pki_secret_backend_role" "quiet" {
  ttl = "1h"
}
