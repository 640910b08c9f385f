format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "two-owners" {
  resources = ["google_access_context_manager_service_perimeter"]
  paths     = ["status[0].resources"]
  state     = "any"
  why       = "A perimeter owns all of its enforced projects, and removes one that is a resource of its own."
  advice    = "ignore changes to `status[0].resources`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_resource.html.markdown"

  other {
    resources = ["google_access_context_manager_service_perimeter_resource"]
    names_it  = "perimeter_name"
  }
}

relation "two-owners" {
  resources = ["google_access_context_manager_service_perimeter"]
  paths     = ["status[0].ingress_policies"]
  state     = "any"
  why       = "A perimeter owns all of its enforced ingress rules, and removes one that is a resource of its own."
  advice    = "ignore changes to `status[0].ingress_policies`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_ingress_policy.html.markdown"

  other {
    resources = ["google_access_context_manager_service_perimeter_ingress_policy"]
    names_it  = "perimeter"
  }
}

relation "two-owners" {
  resources = ["google_access_context_manager_service_perimeter"]
  paths     = ["status[0].egress_policies"]
  state     = "any"
  why       = "A perimeter owns all of its enforced egress rules, and removes one that is a resource of its own."
  advice    = "ignore changes to `status[0].egress_policies`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_egress_policy.html.markdown"

  other {
    resources = ["google_access_context_manager_service_perimeter_egress_policy"]
    names_it  = "perimeter"
  }
}

relation "two-owners" {
  resources = ["google_access_context_manager_service_perimeter"]
  paths     = ["spec[0].resources"]
  state     = "any"
  why       = "A perimeter owns all of its dry-run projects, and removes one that is a resource of its own."
  advice    = "ignore changes to `spec[0].resources`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_dry_run_resource.html.markdown"

  other {
    resources = ["google_access_context_manager_service_perimeter_dry_run_resource"]
    names_it  = "perimeter_name"
  }
}

relation "two-owners" {
  resources = ["google_access_context_manager_service_perimeter"]
  paths     = ["spec[0].ingress_policies"]
  state     = "any"
  why       = "A perimeter owns all of its dry-run ingress rules, and removes one that is a resource of its own."
  advice    = "ignore changes to `spec[0].ingress_policies`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_dry_run_ingress_policy.html.markdown"

  other {
    resources = ["google_access_context_manager_service_perimeter_dry_run_ingress_policy"]
    names_it  = "perimeter"
  }
}

relation "two-owners" {
  resources = ["google_access_context_manager_service_perimeter"]
  paths     = ["spec[0].egress_policies"]
  state     = "any"
  why       = "A perimeter owns all of its dry-run egress rules, and removes one that is a resource of its own."
  advice    = "ignore changes to `spec[0].egress_policies`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeter_dry_run_egress_policy.html.markdown"

  other {
    resources = ["google_access_context_manager_service_perimeter_dry_run_egress_policy"]
    names_it  = "perimeter"
  }
}

relation "two-owners" {
  resources = ["google_access_context_manager_access_level"]
  paths     = ["basic[0].conditions"]
  why       = "An access level owns all of its conditions, and removes one that another block appends."
  advice    = "ignore changes to `basic[0].conditions`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_access_level_condition.html.markdown"

  other {
    resources = ["google_access_context_manager_access_level_condition"]
    names_it  = "access_level"
  }
}

relation "two-owners" {
  resources = ["google_access_context_manager_access_levels"]
  paths     = ["access_levels"]
  effect    = "replace"
  why       = "This resource replaces every access level of its policy, also one that is a resource of its own."
  advice    = "list them all here, or make each a resource of its own"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_access_levels.html.markdown"

  other {
    resources = ["google_access_context_manager_access_level"]
    same      = ["parent"]
  }
}

relation "two-owners" {
  resources = ["google_access_context_manager_service_perimeters"]
  paths     = ["service_perimeters"]
  effect    = "replace"
  why       = "This resource replaces every service perimeter of its policy, also one that is a resource of its own."
  advice    = "list them all here, or make each a resource of its own"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/access_context_manager_service_perimeters.html.markdown"

  other {
    resources = ["google_access_context_manager_service_perimeter"]
    same      = ["parent"]
  }
}
