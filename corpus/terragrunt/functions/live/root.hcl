terraform {
  source = "${path_relative_from_include()}/../modules//echo"
}

feature "size" {
  default = "large"
}

inputs = {
  typed = {
    to_include   = path_relative_to_include()
    from_include = path_relative_from_include()
    parent       = basename(get_parent_terragrunt_dir())
    own          = basename(get_terragrunt_dir())
    from_top     = get_path_from_repo_root()
    to_top       = get_path_to_repo_root()
    beside_root  = yamldecode(file("data.yaml"))
    fallback     = find_in_parent_folders("missing.hcl", "none")
    missing      = read_terragrunt_config("missing.hcl", { locals = { a = 1 } })
    tried        = try(read_terragrunt_config(find_in_parent_folders("missing.hcl")), "failed")
    names        = read_terragrunt_config(find_in_parent_folders("settings/names.hcl")).locals
    inputs       = read_terragrunt_config(find_in_parent_folders("settings/names.hcl")).inputs
    variables    = jsondecode(read_tfvars_file(find_in_parent_folders("common.tfvars")))
    unset        = get_env("TFCANON_NOT_SET", 5)
    commands     = get_terraform_commands_that_need_vars()
    size         = feature.size.value
  }
}
