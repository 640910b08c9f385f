include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  extra_arguments "files" {
    commands           = get_terraform_commands_that_need_vars()
    arguments          = ["-lock-timeout=1m", "-var", "text=overridden", "-var=list=[\"argument\"]"]
    required_var_files = [find_in_parent_folders("common.tfvars")]
    optional_var_files = ["${get_terragrunt_dir()}/missing.tfvars"]
    env_vars           = { TF_VAR_typed = "{ from = \"env_vars\" }" }
  }

  extra_arguments "not_for_a_plan" {
    commands  = ["import"]
    arguments = ["-var=text=import"]
  }
}
