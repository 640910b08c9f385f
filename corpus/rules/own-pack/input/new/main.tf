terraform {
  required_providers {
    acme = { source = "acme/acme", version = "~> 2.0" }
  }
}

resource "acme_job" "quiet" {
  definition = jsonencode({ name = "backup", labels = [] })
}
