data "aws_ami" "newest" {
  most_recent = true
}

resource "aws_instance" "noisy" {
  ami = data.aws_ami.newest.id

  lifecycle {
    ignore_changes = [ami]
  }
}

resource "aws_cloudwatch_log_group" "quiet" {
  name = uuid()
}

resource "vault_token_auth_backend_role" "quiet" {
  token_bound_cidrs = ["192.0.2.10/32", "198.51.100.0/24"]
}
