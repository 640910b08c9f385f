module "child" {
  source = "./child"
}

module "done" {
  source = "./done"
}
