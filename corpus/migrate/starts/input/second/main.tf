resource "cloud_server" "a" {
  backups = true
}

provider "cloud" {
  version = "= 2.3.1"
}
