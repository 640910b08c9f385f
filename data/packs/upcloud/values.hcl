format  = 1
sources = ["UpCloudLtd/upcloud"]

lookup "upcloud_storage" {
  moving   = ["id"]
  why      = "With `most_recent`, the lookup gives the newest storage that matches."
  known    = "read"
  evidence = "https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.41.0/docs/data-sources/storage.md"

  rotates {
    when = { most_recent = "true" }
  }

  pinned {
    when = { id = ".+" }
  }
}

image {
  resources = ["upcloud_server"]
  paths     = ["template[0].storage"]
  effect    = "replace"
  why       = "A server cannot change its template."
  known     = "read"
  evidence  = "https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.41.0/internal/service/server/server.go"
}
