resource "aws_instance" "noisy_overridden" {
  lifecycle {
    ignore_changes = [tags, ami]
  }
}

resource "aws_instance" "quiet_overridden" {
  lifecycle {
    ignore_changes = [ami]
  }
}
