format  = 1
sources = ["integrations/github", "hashicorp/github"]

# Earlier versions read a name as its owner spells it, which the source does not show.
model {
  rule       = "value-spelling"
  resources  = ["github_team_members"]
  paths      = ["members[*].username"]
  why        = "The provider reads team members' names in lower case, and a member whose name has a capital counts as another one."
  known      = "read"
  evidence   = "https://github.com/integrations/terraform-provider-github/issues/3533"
  read       = ["lower"]
  equivalent = ["lower"]
  review     = "a provider before 6.13.0 reads the name as its owner spells it"

  since "6.13.0" {}
}
