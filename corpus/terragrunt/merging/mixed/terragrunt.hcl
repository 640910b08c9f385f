include "first" {
  path           = "../first.hcl"
  merge_strategy = "deep"
}

include "second" {
  path = "../second.hcl"
}

inputs = {
  list = ["own"]
  text = null
}
