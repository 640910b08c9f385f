format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_ssoadmin_managed_policy_attachments_exclusive"]
  paths     = ["managed_policy_arns"]
  why       = "The exclusive list detaches each managed policy of the permission set that it does not name."
  advice    = "add the policy to the list, and remove its attachment"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/127f6073a4876067e27b5181c53475a2a41f983e/website/docs/r/ssoadmin_managed_policy_attachments_exclusive.html.markdown"

  other {
    resources = ["aws_ssoadmin_managed_policy_attachment"]
    same      = ["permission_set_arn"]
    differs   = { managed_policy_arns = "managed_policy_arn" }
  }
}

relation "two-owners" {
  resources = ["aws_ssoadmin_permission_set_inline_policy"]
  paths     = ["inline_policy"]
  why       = "A permission set holds one inline policy, so two of them overwrite each other."
  advice    = "merge the policies with `source_policy_documents`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/03591add974b17c17ef3391a4f1232c3c2005469/website/docs/r/ssoadmin_permission_set_inline_policy.html.markdown"

  other {
    resources = ["aws_ssoadmin_permission_set_inline_policy"]
    same      = ["permission_set_arn"]
    differs   = ["inline_policy"]
  }
}

relation "two-owners" {
  resources = ["aws_ssoadmin_customer_managed_policy_attachments_exclusive"]
  paths     = ["customer_managed_policy_reference"]
  state     = "any"
  why       = "The exclusive list detaches each customer managed policy of the permission set that it does not name."
  advice    = "add the policy to the list, and remove its attachment"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/a541be9eb25ee6bde0f1895f26f5784b3d9a50c8/website/docs/r/ssoadmin_customer_managed_policy_attachments_exclusive.html.markdown"

  other {
    resources = ["aws_ssoadmin_customer_managed_policy_attachment"]
    same      = ["permission_set_arn"]
    differs   = { "customer_managed_policy_reference[*].name" = "customer_managed_policy_reference[0].name" }
  }
}
