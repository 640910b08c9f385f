format  = 1
sources = ["hashicorp/null"]

relation "deferred-read" {
  resources = ["null_resource"]
  paths     = ["triggers"]
  effect    = "replace"
  why       = "A trigger that is unknown in the plan replaces the null resource, which runs its provisioners again."
  advice    = "pass the value in, or drop the `depends_on`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-null/blob/0833acc832ef500e47aa54cf6ee0e00640655993/docs/resources/resource.md"
}
