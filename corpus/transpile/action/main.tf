provider "example" { alias = "x" }
action "example_notify" "team" {
  count    = 2
  provider = example.x
  config {
    message = "Made ${count.index}"
    target { name = "a" }
  }
}
resource "terraform_data" "a" {
  count = 2
  lifecycle {
    action_trigger {
      events    = [before_create, after_update]
      condition = 1 < 2
      actions   = [action.example_notify.team[count.index]]
    }
    action_trigger {
      events  = [after_create]
      actions = [action.example_notify.team[0]]
    }
  }
}
