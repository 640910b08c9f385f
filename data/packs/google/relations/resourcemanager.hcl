format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "two-owners" {
  resources = ["google_project_iam_audit_config"]
  paths     = ["audit_log_config"]
  why       = "An audit config sets all of the log types for one service in its project, and a second one for that service asks for others."
  advice    = "put the service's log types in one resource"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/google_project_iam.html.markdown"

  other {
    resources = ["google_project_iam_audit_config"]
    same      = ["project", "service"]
    differs   = ["audit_log_config[*].log_type"]
  }
}

relation "two-owners" {
  resources = ["google_folder_iam_audit_config"]
  paths     = ["audit_log_config"]
  why       = "An audit config sets all of the log types for one service in its folder, and a second one for that service asks for others."
  advice    = "put the service's log types in one resource"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/google_folder_iam.html.markdown"

  other {
    resources = ["google_folder_iam_audit_config"]
    same      = ["folder", "service"]
    differs   = ["audit_log_config[*].log_type"]
  }
}

relation "two-owners" {
  resources = ["google_organization_iam_audit_config"]
  paths     = ["audit_log_config"]
  why       = "An audit config sets all of the log types for one service in its organization, and a second one for that service asks for others."
  advice    = "put the service's log types in one resource"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/google_organization_iam.html.markdown"

  other {
    resources = ["google_organization_iam_audit_config"]
    same      = ["org_id", "service"]
    differs   = ["audit_log_config[*].log_type"]
  }
}

relation "two-owners" {
  resources = ["google_project_iam_member_remove"]
  paths     = ["member"]
  why       = "One block takes away the very grant that another makes, so each apply undoes one of them."
  advice    = "delete one of the two blocks"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/google_project_iam_member_remove.html.markdown"

  other {
    resources = ["google_project_iam_member"]
    same      = ["project", "role", "member"]
    when      = { "condition[0].title" = null }
  }
}

relation "two-owners" {
  resources = ["google_project"]
  paths     = ["billing_account"]
  state     = "omitted"
  why       = "A project with no `billing_account` unlinks the account that `google_billing_project_info` links."
  advice    = "ignore changes to `billing_account`, or set it here and delete the other block"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/billing_project_info.html.markdown"

  other {
    resources = ["google_billing_project_info"]
    names_it  = "project"
    by        = ["project_id"]
  }
}

relation "two-owners" {
  resources = ["google_project_usage_export_bucket"]
  paths     = ["bucket_name"]
  effect    = "replace"
  why       = "A project exports its usage to one bucket, and two blocks name different ones."
  advice    = "keep one export for each project"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/project_usage_export_bucket.html.markdown"

  other {
    resources = ["google_project_usage_export_bucket"]
    same      = ["project"]
    differs   = ["bucket_name"]
  }
}
