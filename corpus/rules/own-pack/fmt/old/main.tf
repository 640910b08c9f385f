terraform {
  required_providers {
    acme = { source = "acme/acme", version = "~> 1.4" }
  }
}

resource "acme_job" "noisy" {
  definition = jsonencode({ name = "backup", retries = 3 })
}
