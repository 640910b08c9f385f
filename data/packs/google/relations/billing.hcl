format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "wrong-identifier" {
  resources = ["google_billing_budget"]
  paths     = ["budget_filter[0].projects[*]"]
  from      = ["google_project.project_id", "data.google_project.project_id"]
  attribute = "number"
  why       = "A budget reads its projects back by number, and this one is named by its id."
  advice    = "refer to the project's `number`"
  known     = "read"
  evidence  = "https://github.com/terraform-google-modules/terraform-google-project-factory/issues/544"
}

relation "wrong-identifier" {
  resources = ["google_billing_budget"]
  paths     = ["budget_filter[0].projects[*]"]
  from      = ["google_project.id", "data.google_project.id"]
  why       = "The `id` of a project ends in its textual id, where a budget reads back its number."
  advice    = "write `projects/` followed by the project's `number`"
  known     = "read"
  evidence  = "https://github.com/terraform-google-modules/terraform-google-project-factory/issues/544"
}

relation "wrong-identifier" {
  resources = ["google_billing_budget"]
  paths     = ["budget_filter[0].projects"]
  has       = { "budget_filter[0].projects[*]" = "projects/[a-z][a-z0-9-]+" }
  why       = "A project id that is written out in a budget comes back as the project's number."
  advice    = "write the project's number"
  known     = "read"
  evidence  = "https://github.com/terraform-google-modules/terraform-google-project-factory/issues/544"
}
