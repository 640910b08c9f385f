resource "cloud_server" "a" {
  enable_backups = true
}

module "a" {
  source = "../child"
}
