include {
  path   = find_in_parent_folders("first.hcl")
  expose = true
}

inputs = {
  text = include.locals.name
}
