resource "cloud_server" "a" {
  backups_enabled = true
}

provider "cloud" {
  version = "= 3.0.0"
}
