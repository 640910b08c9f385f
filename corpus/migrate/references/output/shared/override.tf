resource "cloud_server" "this" {
  backups_enabled = false
}
