resource "cloud_server" "b" {
  backups = true
}
