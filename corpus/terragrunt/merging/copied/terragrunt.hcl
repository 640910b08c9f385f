terraform {
  source            = "../echo"
  exclude_from_copy = ["terraform.tfvars"]

  extra_arguments "by_environment" {
    commands = ["plan"]
    env_vars = { TF_CLI_ARGS_plan = "-var 'list=[\"of the command line\"]'" }
  }
}

inputs = {
  text = "input"
}
