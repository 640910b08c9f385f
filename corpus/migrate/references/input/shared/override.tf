resource "cloud_server" "this" {
  enable_backups = false
}
