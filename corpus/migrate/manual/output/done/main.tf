resource "cloud_server" "a" {
  backups = true
}
