format  = 1
sources = ["builtin/terraform"]

relation "deferred-read" {
  resources = ["terraform_data"]
  paths     = ["triggers_replace"]
  effect    = "replace"
  why       = "An unknown `triggers_replace` counts as a changed one, so the resource is replaced and its provisioners run again."
  advice    = "pass the value in, or drop the `depends_on`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform/blob/11f95d20f6510f22432e1730bfddaec365cb13df/internal/builtin/providers/terraform/resource_data.go"
}
