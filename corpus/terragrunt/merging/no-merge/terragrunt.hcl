include "first" {
  path           = "../first.hcl"
  merge_strategy = "no_merge"
  expose         = true
}

terraform {
  source = include.first.terraform.source
}

inputs = {
  text = "${include.first.locals.name} ${include.first.inputs.typed.kept}"
}
