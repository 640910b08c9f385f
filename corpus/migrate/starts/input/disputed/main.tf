resource "cloud_server" "a" {
  enable_backups = true
}
