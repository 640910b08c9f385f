resource "cloud_server" "a" {}

output "encoded" {
  value = jsondecode(jsonencode(cloud_server.a)).enable_backups
}

check "backups" {
  data "cloud_server" "live" {}

  assert {
    condition     = data.cloud_server.live.enable_backups
    error_message = "No backups."
  }
}
