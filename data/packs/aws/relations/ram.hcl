format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_ram_resource_share_associations_exclusive"]
  paths     = ["principals"]
  state     = "any"
  why       = "The exclusive list removes each principal of the share that it does not name."
  advice    = "add the principal to `principals`, and remove its association"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/207fa3613e1abc74f22e0a9d810245597f4dce02/website/docs/r/ram_resource_share_associations_exclusive.html.markdown"

  other {
    resources = ["aws_ram_principal_association"]
    same      = ["resource_share_arn"]
    differs   = { principals = "principal" }
  }
}

relation "two-owners" {
  resources = ["aws_ram_resource_share_associations_exclusive"]
  paths     = ["resource_arns"]
  state     = "any"
  why       = "The exclusive list removes each resource of the share that it does not name."
  advice    = "add the resource to `resource_arns`, and remove its association"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/207fa3613e1abc74f22e0a9d810245597f4dce02/website/docs/r/ram_resource_share_associations_exclusive.html.markdown"

  other {
    resources = ["aws_ram_resource_association"]
    same      = ["resource_share_arn"]
    differs   = { resource_arns = "resource_arn" }
  }
}
