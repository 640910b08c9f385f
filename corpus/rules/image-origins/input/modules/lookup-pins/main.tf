variable "ami" {
  type = string
}

resource "aws_instance" "noisy" {
  ami = var.ami
}
