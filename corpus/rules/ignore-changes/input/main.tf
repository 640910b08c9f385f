data "aws_ami" "newest" {
  most_recent = true
}

resource "aws_instance" "quiet_all" {
  ami = data.aws_ami.newest.id

  lifecycle {
    ignore_changes = all
  }
}

resource "aws_instance" "quiet_listed" {
  ami = data.aws_ami.newest.id

  lifecycle {
    ignore_changes = [tags, ami]
  }
}

resource "aws_instance" "quiet_quoted" {
  ami = data.aws_ami.newest.id

  lifecycle {
    ignore_changes = ["ami"]
  }
}

resource "aws_instance" "noisy_empty" {
  ami = data.aws_ami.newest.id

  lifecycle {
    ignore_changes = []
  }
}

resource "aws_instance" "noisy_other" {
  ami = data.aws_ami.newest.id

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_instance" "noisy_long" {
  ami = data.aws_ami.newest.id

  lifecycle {
    ignore_changes = [
      tags,     # the scheduler sets these
      user_data # no comma
    ]
  }
}

resource "aws_instance" "noisy_one_line" { ami = data.aws_ami.newest.id }

resource "aws_instance" "noisy_one_line_lifecycle" {
  ami = data.aws_ami.newest.id
  lifecycle { ignore_changes = [tags] }
}

# The list in the override file replaces this one.
resource "aws_instance" "noisy_overridden" {
  ami = data.aws_ami.newest.id

  lifecycle {
    ignore_changes = [ami]
  }
}

resource "aws_instance" "quiet_overridden" {
  ami = data.aws_ami.newest.id
}

resource "aws_instance" "noisy_twice" {
  ami  = data.aws_ami.newest.id
  tags = { Built = timestamp() }
}

data "google_compute_image" "newest" {
  family = "debian-12"
}

resource "google_compute_instance" "quiet_outer" {
  boot_disk {
    initialize_params {
      image = data.google_compute_image.newest.id
    }
  }

  lifecycle {
    ignore_changes = [boot_disk]
  }
}

resource "google_compute_instance" "quiet_legacy" {
  boot_disk {
    initialize_params {
      image = data.google_compute_image.newest.id
    }
  }

  lifecycle {
    ignore_changes = [boot_disk.0.initialize_params.0.image]
  }
}
