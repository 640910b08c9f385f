include "first" {
  path           = "../first.hcl"
  merge_strategy = "deep"
}

include "second" {
  path           = "../second.hcl"
  merge_strategy = "deep"
}

inputs = {
  list = ["own"]
  typed = {
    zeroed  = 0
    nulled  = null
    emptied = []
    off     = false
    nested  = { list = [3], text = "" }
    retyped = "text"
  }
}
