format  = 1
sources = ["scaleway/scaleway", "terraform-providers/scaleway"]

lookup "scaleway_instance_image" {
  moving   = ["id"]
  why      = "A name gives the latest image of that name."
  known    = "read"
  evidence = "https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/docs/data-sources/instance_image.md"

  rotates {
    when   = { name = ".+" }
    unless = { latest = "false|\\x01" }
  }

  pinned {
    when = { image_id = ".+" }
  }
}

lookup "scaleway_marketplace_image" {
  moving   = ["id"]
  why      = "A label is resolved anew on each read."
  known    = "read"
  evidence = "https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/marketplace/image_data_source.go"

  rotates {}
}

image {
  resources = ["scaleway_instance_server"]
  paths     = ["image"]
  effect    = "replace"
  why       = "A server cannot change its image."
  known     = "read"
  evidence  = "https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/instance/server.go"
}
