run "own" {
  module { source = "./" }

  assert {
    condition     = length(terraform_data.app) == local.replicas
    error_message = "Too few."
  }
}
