format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "not-stored" {
  resources = ["google_pubsub_subscription"]
  paths     = ["push_config"]
  state     = "hollow"
  why       = "A `push_config` with no endpoint makes a pull subscription, for which no such block is read back."
  advice    = "leave the block out for a pull subscription"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go"
}

relation "not-stored" {
  resources = ["google_pubsub_subscription"]
  paths     = ["dead_letter_policy"]
  state     = "hollow"
  why       = "A dead letter policy with no topic is no policy, and is not read back."
  advice    = "leave the block out when there is no topic"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/pubsub/resource_pubsub_subscription.go"
}

relation "not-stored" {
  resources = ["google_pubsub_subscription"]
  paths     = ["retry_policy"]
  state     = "hollow"
  until     = "6.7.0"
  why       = "An empty retry policy is not read back before provider 6.7.0."
  advice    = "leave the block out, or state a backoff"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md"
}
