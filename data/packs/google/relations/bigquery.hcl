format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "two-owners" {
  resources = ["google_bigquery_dataset"]
  paths     = ["access"]
  why       = "Inline `access` blocks are the dataset's whole access list, so they remove an entry that is a resource of its own."
  advice    = "make every entry a resource of its own, or ignore changes to `access`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigquery_dataset_access.html.markdown"

  other {
    resources = ["google_bigquery_dataset_access"]
    names_it  = "dataset_id"
    by        = ["dataset_id"]
    same      = ["project"]
  }
}

relation "two-owners" {
  resources = ["google_bigquery_dataset"]
  paths     = ["access"]
  why       = "IAM resources write the same list as a dataset's `access` blocks, which then take their grants away."
  advice    = "grant access in one way only"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigquery_dataset_iam.html.markdown"

  other {
    resources = ["google_bigquery_dataset_iam_policy"]
    names_it  = "dataset_id"
    by        = ["dataset_id"]
    same      = ["project"]
  }

  other {
    resources = ["google_bigquery_dataset_iam_member"]
    names_it  = "dataset_id"
    by        = ["dataset_id"]
    same      = ["project"]
    differs   = { access = "member" }
  }

  other {
    resources = ["google_bigquery_dataset_iam_binding"]
    names_it  = "dataset_id"
    by        = ["dataset_id"]
    same      = ["project"]
    differs   = { access = "members" }
  }

  # `access` has other names for these three roles.
  other {
    resources = ["google_bigquery_dataset_iam_member", "google_bigquery_dataset_iam_binding"]
    names_it  = "dataset_id"
    by        = ["dataset_id"]
    same      = ["project"]
    lacks     = { role = "roles/bigquery\\.data(Owner|Editor|Viewer)" }
    differs   = { access = "role" }
  }
}

relation "two-owners" {
  resources = ["google_bigquery_dataset_iam_policy"]
  paths     = ["policy_data"]
  why       = "A dataset's IAM policy replaces its access list, and with it what `google_bigquery_dataset_access` adds."
  advice    = "grant access in one way only"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigquery_dataset_iam.html.markdown"

  other {
    resources = ["google_bigquery_dataset_access"]
    same      = ["project", "dataset_id"]
  }
}

relation "two-owners" {
  resources = ["google_bigquery_table"]
  paths     = ["encryption_configuration"]
  state     = "omitted"
  when      = { "view[0].query" = null, "materialized_view[0].query" = null, "external_data_configuration[0].source_uris" = null }
  effect    = "replace"
  why       = "A table inherits its dataset's default key, and the provider replaces the table to take the key away."
  advice    = "state the dataset's key in `encryption_configuration`, or ignore changes to it"
  known     = "read"
  evidence  = "https://github.com/terraform-google-modules/terraform-google-bigquery/issues/120"

  other {
    resources = ["google_bigquery_dataset"]
    named_in  = "dataset_id"
    when      = { "default_encryption_configuration[0].kms_key_name" = ".+" }
  }
}
