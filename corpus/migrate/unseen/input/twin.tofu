resource "cloud_server" "b" {
  enable_backups = true
}
