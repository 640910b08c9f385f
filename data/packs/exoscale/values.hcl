format  = 1
sources = ["exoscale/exoscale", "terraform-providers/exoscale"]

lookup "exoscale_template" {
  moving   = ["id"]
  why      = "A template name resolves to the newest template of that name, and Exoscale publishes new ones every month."
  known    = "read"
  evidence = "https://github.com/exoscale/terraform-provider-exoscale/issues/366"

  rotates {
    when = { name = ".+" }
  }

  pinned {
    when = { id = ".+" }
  }
}

lookup "exoscale_compute_template" {
  moving   = ["id"]
  why      = "A template name resolves to the newest template of that name, and Exoscale publishes new ones every month."
  known    = "read"
  evidence = "https://github.com/exoscale/terraform-provider-exoscale/blob/v0.50.0/exoscale/datasource_exoscale_compute_template.go"

  rotates {
    when = { name = ".+" }
  }

  pinned {
    when = { id = ".+" }
  }
}

# Instance pools are not here: they take a new template in place.
image {
  resources = ["exoscale_compute_instance", "exoscale_compute"]
  paths     = ["template_id"]
  effect    = "replace"
  why       = "An instance cannot change its template."
  known     = "read"
  evidence  = "https://github.com/exoscale/terraform-provider-exoscale/pull/368"
}
