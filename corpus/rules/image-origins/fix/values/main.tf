variable "pattern" {
  default = "debian-12-*"
}

variable "exact" {
  default = "debian-12-20240101"
}

variable "arm" {
  type = bool
}

variable "chosen" {
  default = "ami-1"
}

variable "unchosen" {
  default = null
}

data "aws_ami" "newest" {
  most_recent = true
}

data "aws_ami" "pattern" {
  most_recent = true
  filter {
    name   = "name"
    values = [var.pattern]
  }
}

data "aws_ami" "exact" {
  most_recent = true
  filter {
    name   = "name"
    values = [var.exact]
  }
}

locals {
  image = data.aws_ami.newest.id
}

resource "aws_instance" "noisy_local" {
  ami = local.image

  lifecycle {
    ignore_changes = [ami]
  }
}

resource "aws_instance" "noisy_pattern" {
  ami = data.aws_ami.pattern.id

  lifecycle {
    ignore_changes = [ami]
  }
}

resource "aws_instance" "quiet_exact" {
  ami = data.aws_ami.exact.id
}

resource "aws_instance" "quiet_fallback" {
  ami = coalesce(var.chosen, local.image)
}

resource "aws_instance" "noisy_fallback" {
  ami = coalesce(var.unchosen, local.image)

  lifecycle {
    ignore_changes = [ami]
  }
}

resource "aws_instance" "noisy_either" {
  ami = var.arm ? local.image : data.aws_ami.newest.image_id

  lifecycle {
    ignore_changes = [ami]
  }
}

resource "aws_instance" "quiet_maybe_pinned" {
  ami = var.arm ? local.image : "ami-1"
}

resource "aws_instance" "noisy_one_pinned" {
  for_each = { new = local.image, old = "ami-1" }
  ami      = each.value
}
