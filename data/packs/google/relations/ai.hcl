format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "version-drift" {
  resources = ["google_document_ai_processor_default_version"]
  paths     = ["version"]
  when      = { version = "(.*/)?(stable|rc)" }
  effect    = "replace"
  why       = "A channel such as `stable` is read back as the version that it stands for."
  advice    = "name a version, or ignore changes to `version`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/document_ai_processor_default_version.html.markdown"
}

relation "two-owners" {
  resources = ["google_ces_app"]
  paths     = ["root_agent"]
  state     = "omitted"
  why       = "An app with no `root_agent` clears the one that an association sets."
  advice    = "ignore changes to `root_agent`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/ces_app_root_agent_association.html.markdown"

  other {
    resources = ["google_ces_app_root_agent_association"]
    names_it  = "app_id"
  }
}
