locals { limit = 1 }
check "state" {
  data "terraform_remote_state" "other" {
    backend    = "local"
    config     = { path = "absent.tfstate" }
    depends_on = [terraform_data.a]
  }
  assert {
    condition     = data.terraform_remote_state.other.backend == "local"
    error_message = "Not $${local}."
  }
  assert {
    condition     = local.limit > 0
    error_message = "Limit is ${local.limit}."
  }
}
resource "terraform_data" "a" {}
