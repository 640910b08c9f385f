format  = 1
sources = ["opensearch-project/opensearch"]

shape "ism-policy" {
  object "policy.states[*].actions[*]" {
    field "retry" {
      default = { count = 3, backoff = "exponential", delay = "1m" }
    }
  }

  object "policy" {
    field "ism_template" {
      stored = ["list"]
    }
  }
}

model {
  rule      = "json-document"
  resources = ["opensearch_ism_policy"]
  paths     = ["body"]
  why       = "OpenSearch adds `retry` to every action and reads `ism_template` back as a list, and the provider compares the documents strictly."
  known     = "read"
  evidence  = "https://github.com/opensearch-project/terraform-provider-opensearch/issues/300"
  stored    = ["ism-policy"]
  review    = "servers before 1.3 have no default `retry`, and managed 1.3 is reported to refuse a list of templates"
}
