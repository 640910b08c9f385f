variable "tags" {
  type = map(string)
}

locals {
  now = timestamp()
}

resource "aws_cloudwatch_log_group" "noisy_key" {
  tags = { Team = "a", Created = timestamp() }

  lifecycle {
    ignore_changes = [tags["Created"]]
  }
}

resource "aws_cloudwatch_log_group" "noisy_merged" {
  tags = merge(var.tags, { Created = formatdate("YYYY", local.now) })

  lifecycle {
    ignore_changes = [tags["Created"]]
  }
}

resource "aws_cloudwatch_log_group" "noisy_name" {
  name = "log-${uuid()}"

  lifecycle {
    ignore_changes = [name]
  }
}

resource "aws_rds_cluster" "noisy" {
  final_snapshot_identifier = "final-${replace(timestamp(), ":", "-")}"

  lifecycle {
    ignore_changes = [final_snapshot_identifier]
  }
}

resource "example_user" "noisy" {
  hash = bcrypt("made-up")

  lifecycle {
    ignore_changes = [hash]
  }
}

resource "example_thing" "noisy_document" {
  body = jsonencode({ at = plantimestamp(), size = 1 })
}

resource "aws_cloudwatch_log_group" "quiet_ignored" {
  tags = { Created = timestamp() }

  lifecycle {
    ignore_changes = [tags["Created"]]
  }
}

resource "aws_cloudwatch_log_group" "quiet_pure" {
  name = uuidv5("dns", "example.com")
}

resource "null_resource" "quiet" {
  triggers = { always = timestamp() }
}

resource "terraform_data" "quiet" {
  provisioner "local-exec" {
    command = "echo ${timestamp()}"
  }
}

output "now" {
  value = local.now
}
