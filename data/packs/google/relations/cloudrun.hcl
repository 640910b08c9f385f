format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "server-default" {
  resources = ["google_cloud_run_v2_service"]
  each      = "template[0].containers[*].resources[0]"
  paths     = ["limits[\"cpu\"]"]
  state     = "omitted"
  when      = { "limits[\"memory\"]" = ".+" }
  value     = "1000m"
  until     = "7.44.0"
  why       = "Cloud Run adds a CPU limit beside a memory limit, which the provider forgives only from 7.44.0."
  advice    = "state the `cpu` limit as a plan shows it, or upgrade the provider"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go"
}

relation "server-default" {
  resources = ["google_cloud_run_v2_service"]
  each      = "template[0].containers[*].resources[0]"
  paths     = ["limits[\"memory\"]"]
  state     = "omitted"
  when      = { "limits[\"cpu\"]" = ".+" }
  value     = "512Mi"
  why       = "Cloud Run adds a memory limit beside a CPU limit, and the provider plans to remove it."
  advice    = "state the `memory` limit as a plan shows it"
  known     = "read"
  evidence  = "https://github.com/GoogleCloudPlatform/magic-modules/pull/14971"
}

relation "not-stored" {
  resources = ["google_cloud_run_v2_service"]
  paths     = ["template[0].scaling"]
  state     = "hollow"
  until     = "7.44.0"
  why       = "A revision's `scaling` block with no maximum and a minimum of zero is not read back as written before 7.44.0."
  advice    = "leave the block out, or state `max_instance_count`"
  known     = "read"
  evidence  = "https://github.com/GoogleCloudPlatform/magic-modules/pull/14971"
}

relation "server-default" {
  resources = ["google_cloud_run_service"]
  paths     = ["template[0].metadata[0].annotations[\"run.googleapis.com/vpc-access-egress\"]"]
  state     = "omitted"
  when      = { "template[0].metadata[0].annotations[\"run.googleapis.com/vpc-access-connector\"]" = ".+" }
  value     = "private-ranges-only"
  why       = "Cloud Run adds an egress annotation to a revision that has a VPC connector."
  advice    = "state the annotation"
  known     = "read"
  evidence  = "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/blob/950ad088e9052c6fb37fe367451c42b12701e3d3/modules/cloud-run/main.tf"
}

relation "not-stored" {
  resources = ["google_cloud_run_v2_job"]
  paths     = ["template[0].template[0].volumes"]
  when      = { "template[0].template[0].volumes[0].name" = "cloudsql", "template[0].template[0].volumes[1].name" = ".+" }
  why       = "A job reads its Cloud SQL volume back last, whatever order was sent."
  advice    = "move the `cloudsql` volume, and its mount, to the end"
  known     = "read"
  evidence  = "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/blob/020aa8c00c6eff6ca15cdb52cb5fb183650a2a1f/modules/cloud-run-v2/job.tf"
}
