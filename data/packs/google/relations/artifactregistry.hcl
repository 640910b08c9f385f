format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "not-stored" {
  resources = ["google_artifact_registry_repository"]
  paths     = ["docker_config"]
  state     = "hollow"
  until     = "5.20.0"
  why       = "Before 5.20.0 the provider drops a `docker_config` that leaves tags mutable when it reads a repository."
  advice    = "leave the block out, or upgrade the provider"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v5.19.0/google/services/artifactregistry/resource_artifact_registry_repository.go"
}
