terraform {
  required_providers {
    cloudflare = { source = "cloudflare/cloudflare", version = "5.12.0" }
  }
}

resource "cloudflare_worker" "silent" {
  name = "silent"
}

resource "cloudflare_workers_script_subdomain" "silent" {
  script_name = cloudflare_worker.silent.name
  enabled     = true
}

resource "cloudflare_worker" "previews" {
  name      = "previews"
  subdomain = { previews_enabled = true }
}

resource "cloudflare_workers_script_subdomain" "previews" {
  script_name = cloudflare_worker.previews.name
  enabled     = true
}
