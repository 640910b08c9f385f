locals {
  folder   = basename(get_terragrunt_dir())
  original = basename(get_original_terragrunt_dir())
  relative = path_relative_to_include()
}

inputs = {
  from = "names"
}
