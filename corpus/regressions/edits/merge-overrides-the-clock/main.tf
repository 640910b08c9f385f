variable "tags" {
  default = {}
}

resource "aws_vpc" "a" {
  tags = merge({ Expires = timestamp() }, var.tags)
}

resource "aws_vpc" "b" {
  tags = merge({ Expires = timestamp() }, { Expires = "2030" }, data.external.tags.result)
}
