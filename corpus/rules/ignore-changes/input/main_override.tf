resource "aws_instance" "noisy_overridden" {
  lifecycle {
    ignore_changes = [tags]
  }
}

resource "aws_instance" "quiet_overridden" {
  lifecycle {
    ignore_changes = [ami]
  }
}
