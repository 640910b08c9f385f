module "a" {
  source = "./role"
  ttl    = "6h"
}

module "b" {
  source = "./role"
}

module "c" {
  source = "./role"
  ttl    = "60"
}

module "d" {
  source = "./both"
  grace  = "2m"
}
