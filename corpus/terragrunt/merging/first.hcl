locals {
  name = "first"
}

terraform {
  source = "${get_parent_terragrunt_dir()}/echo"
}

inputs = {
  text = "first"
  list = ["first"]
  typed = {
    kept    = 1
    zeroed  = 5
    nulled  = "a"
    emptied = ["a"]
    off     = true
    nested  = { list = [1], text = "first" }
    retyped = { a = 1 }
  }
}
