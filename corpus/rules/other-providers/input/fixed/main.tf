terraform {
  required_providers {
    google       = { source = "hashicorp/google", version = "7.40.0" }
    elasticstack = { source = "elastic/elasticstack", version = "0.16.3" }
    cloudflare   = { source = "cloudflare/cloudflare", version = "3.18.0" }
  }
}

resource "google_bigquery_dataset" "quiet" {
  access {
    role          = "READER"
    user_by_email = "Ann@Example.com"
  }
}

resource "google_chronicle_rule" "quiet" {
  text = "rule a {}"
}

resource "elasticstack_elasticsearch_component_template" "quiet" {
  template {
    settings = jsonencode({ "index.number_of_shards" = "1" })
  }
}

resource "elasticstack_elasticsearch_security_role_mapping" "quiet" {
  rules = jsonencode({ any = [{ field = { groups = ["a"], username = ["b", "c"] } }] })
}

resource "cloudflare_record" "quiet" {
  type  = "CNAME"
  value = "example.com."
}
