format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "not-stored" {
  resources = ["google_cloud_scheduler_job"]
  paths     = ["attempt_deadline"]
  when      = { "pubsub_target[0].topic_name" = ".+" }
  unless    = { attempt_deadline = "180s|" }
  why       = "Cloud Scheduler keeps no deadline for a job that publishes to Pub/Sub."
  advice    = "remove `attempt_deadline`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/cloud_scheduler_job.html.markdown"
}
