format  = 1
sources = ["oracle/oci", "hashicorp/oci"]

lookup "oci_core_images" {
  moving   = ["images"]
  why      = "The list of platform images changes as Oracle publishes new ones."
  known    = "read"
  evidence = "https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/website/docs/d/core_images.html.markdown"

  rotates {}

  pinned {
    when = { display_name = ".+" }
  }

  pinned "filter[*]" {
    when   = { name = "display_name|id" }
    unless = { regex = "true" }
  }
}

image {
  resources = ["oci_core_instance"]
  paths     = ["source_details[0].source_id"]
  effect    = "rebuild"
  why       = "A new image replaces the instance up to provider 5.38.0, and swaps its boot volume from 5.39.0."
  known     = "read"
  evidence  = "https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/core/core_instance_resource.go"
}
