format  = 1
sources = ["digitalocean/digitalocean", "terraform-providers/digitalocean"]

lookup "digitalocean_droplet_snapshot" {
  moving   = ["id"]
  why      = "With `most_recent`, the lookup gives the newest snapshot that matches."
  known    = "read"
  evidence = "https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/data-sources/droplet_snapshot.md"

  rotates {
    when = { most_recent = "true" }
  }
}

lookup "digitalocean_image" {
  moving   = ["id", "image"]
  why      = "It is not shown to move by itself, so only a plan reports it."
  known    = "read"
  evidence = "https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/docs/data-sources/image.md"
}

# Autoscale pools are not here: they take a new image in place.
image {
  resources = ["digitalocean_droplet"]
  paths     = ["image"]
  effect    = "replace"
  why       = "A droplet cannot change its image."
  known     = "read"
  evidence  = "https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/droplet/resource_droplet.go"
}
