format  = 1
sources = ["integrations/github", "hashicorp/github"]

mended {
  resources = ["github_branch_protection"]
  paths     = ["required_status_checks"]
  until     = "4.2.0"
  evidence  = "https://github.com/integrations/terraform-provider-github/pull/614"
}

mended {
  resources = ["github_branch_protection_v3"]
  paths     = ["required_status_checks[*].contexts", "required_status_checks[*].checks"]
  until     = "6.7.0"
  evidence  = "https://github.com/integrations/terraform-provider-github/pull/2502"
}

mended {
  resources = ["github_organization_ruleset", "github_repository_ruleset"]
  paths     = ["bypass_actors"]
  until     = "5.45.0"
  evidence  = "https://github.com/integrations/terraform-provider-github/pull/1950"
}

mended {
  resources = ["github_repository"]
  paths     = ["vulnerability_alerts"]
  until     = "6.7.0"
  evidence  = "https://github.com/integrations/terraform-provider-github/pull/2501"
}

mended {
  resources = ["github_repository_collaborators"]
  paths     = ["user"]
  until     = "6.12.1"
  evidence  = "https://github.com/integrations/terraform-provider-github/pull/3373"
}

mended {
  resources = ["github_repository_collaborators"]
  paths     = ["user"]
  until     = "6.13.0"
  evidence  = "https://github.com/integrations/terraform-provider-github/pull/3471"
}
