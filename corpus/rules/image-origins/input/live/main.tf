data "aws_ami" "newest" {
  most_recent = true
}

module "a" {
  source = "../modules/all-rotate"
  ami    = data.aws_ami.newest.id
}

module "b" {
  source = "../modules/all-rotate"
  ami    = data.aws_ami.newest.id
}

module "c" {
  source = "../modules/one-pins"
  ami    = data.aws_ami.newest.id
}

module "d" {
  source = "../modules/one-pins"
  ami    = "ami-1"
}

module "e" {
  source = "../modules/other-root-pins"
  ami    = data.aws_ami.newest.id
}

module "f" {
  source = "../modules/all-pin"
  ami    = "ami-1"
}

module "h" {
  source = "../modules/lookup-pins"
  ami    = data.aws_ami.newest.id
}
