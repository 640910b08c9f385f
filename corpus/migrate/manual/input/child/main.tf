resource "cloud_server" "free" {
  legacy = 1
  cores  = 2
}

resource "cloud_server" "with_policy" {
  enable_backups = true
  policy         = "x"
}

resource "cloud_server" "shares_a_reader" {
  enable_backups = true
}

resource "cloud_server" "classic" {
  classic = true
}

resource "cloud_server" "both_names" {
  enable_backups = true
  backups        = true
}

resource "cloud_server" "read" {
  legacy = 1
}

resource "cloud_server" "read_from_json" {
  enable_backups = true
}

resource "cloud_queue" "gone" {
  name = "jobs"
}

resource "cloud_bucket" "superseded" {}

output "read" {
  value = [
    [for it in [cloud_server.with_policy, cloud_server.shares_a_reader] : it.enable_backups],
    cloud_server.read.legacy,
    cloud_server.read.rules[0].port,
    cloud_server.free.rules[*].port,
  ]
}
