# The dataset's own list lacks this grant, so the two owners must be reported.
resource "google_bigquery_dataset" "control" {
  dataset_id = "control"

  access {
    role          = "OWNER"
    special_group = "projectOwners"
  }
}

resource "google_bigquery_dataset_iam_member" "control" {
  dataset_id = google_bigquery_dataset.control.dataset_id
  role       = "roles/bigquery.dataViewer"
  member     = "user:reader@example.com"
}
