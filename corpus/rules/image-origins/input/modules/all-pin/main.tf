variable "ami" {
  type = string
}

resource "aws_instance" "quiet" {
  ami = var.ami
}
