# google 6 to 7: what google loses and google-beta keeps.

format  = 1
sources = ["hashicorp/google"]

migration "7.0.0" {
  from     = "6.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/guides/version_7_upgrade.html.markdown"

  resource "google_vertex_ai_endpoint" {
    remove "private_service_connect_config.enable_secure_private_service_connect" {
      only_if = [false]
      why     = "Only google-beta still has this argument. Manage the endpoint with that provider, or delete the argument."
    }
  }
}
