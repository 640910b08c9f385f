# The lookup has an unknown argument, and nothing reads this variable. The pin must still count.
variable "unused" {
  default = 1
}

data "aws_caller_identity" "current" {}

data "aws_ami" "chosen" {
  owners = [data.aws_caller_identity.current.account_id]

  filter {
    name   = "image-id"
    values = ["ami-1"]
  }
}

module "i" {
  source = "../modules/lookup-pins"
  ami    = data.aws_ami.chosen.id
}
