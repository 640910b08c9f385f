run "own" {
  module { source = "./" }

  assert {
    condition     = length(terraform_data.web) == local.size
    error_message = "Too few."
  }
}
