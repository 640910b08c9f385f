sources = ["acme/cloud"]

migration "2.0.0" {
  from     = "1.0.0"
  evidence = "https://example.com/guides/version-2"

  resource "cloud_server" {
    rename "enable_backups" { to = "backups_enabled" }
    default "disk_type" { value = "hdd" }
  }
}
