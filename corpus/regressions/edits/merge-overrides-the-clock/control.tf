# No input sets this key, so it must be ignored.
resource "aws_vpc" "control" {
  tags = merge({ Created = timestamp() }, var.tags)
}
