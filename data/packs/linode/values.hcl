format  = 1
sources = ["linode/linode", "terraform-providers/linode"]

lookup "linode_images" {
  moving   = ["images"]
  why      = "With `latest`, the lookup gives the newest image that matches."
  known    = "read"
  evidence = "https://github.com/linode/terraform-provider-linode/blob/v3.13.0/docs/data-sources/images.md"

  rotates {
    when = { latest = "true" }
  }

  pinned "filter[*]" {
    when   = { name = "id" }
    unless = { match_by = "re|regex|sub|substring" }
  }
}

# `disk[*].image` is not here: the provider ignores it unless the instance's `label` changes too.
image {
  resources = ["linode_instance"]
  paths     = ["image"]
  effect    = "replace"
  why       = "An instance cannot change its image."
  known     = "read"
  evidence  = "https://github.com/linode/terraform-provider-linode/blob/v3.13.0/linode/instance/schema_resource.go"
}
