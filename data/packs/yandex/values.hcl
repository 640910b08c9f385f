format  = 1
sources = ["yandex-cloud/yandex", "terraform-providers/yandex"]

lookup "yandex_compute_image" {
  moving   = ["id", "image_id"]
  why      = "A family gives its newest image."
  known    = "read"
  evidence = "https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/data_source_yandex_compute_image.go"

  rotates {
    when = { family = ".+" }
  }

  pinned {
    when = { image_id = ".+" }
  }

  pinned {
    when = { name = ".+" }
  }
}

# Instance groups are not here: they take a new image in place.
image {
  resources = ["yandex_compute_instance"]
  paths     = ["boot_disk[0].initialize_params[0].image_id"]
  effect    = "replace"
  why       = "An instance cannot change the image of its boot disk."
  known     = "read"
  evidence  = "https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_compute_instance.go"
}

image {
  resources = ["yandex_compute_disk"]
  paths     = ["image_id"]
  effect    = "replace"
  why       = "A disk cannot change its image."
  known     = "read"
  evidence  = "https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_compute_disk.go"
}
