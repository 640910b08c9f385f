format  = 1
sources = ["hashicorp/aws"]

# Each `lacks` keeps out a list with an unknown member, such as a looked-up ARN, which may be the other block's policy.

relation "two-owners" {
  resources = ["aws_iam_role_policy_attachments_exclusive"]
  paths     = ["policy_arns"]
  lacks     = { "policy_arns[*]" = "\\x01" }
  why       = "This resource detaches from the role every policy that it does not list, and another resource attaches one."
  advice    = "add the policy to `policy_arns`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0ac6a8e1d84d7dc48f49354deca23f694d2a6431/website/docs/r/iam_role_policy_attachments_exclusive.html.markdown"

  other {
    resources = ["aws_iam_role_policy_attachment"]
    same      = { role_name = "role" }
    differs   = { policy_arns = "policy_arn" }
  }

  other {
    resources = ["aws_iam_role_policy_attachments_exclusive"]
    same      = ["role_name"]
    differs   = ["policy_arns"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_role_policies_exclusive"]
  paths     = ["policy_names"]
  lacks     = { "policy_names[*]" = "\\x01" }
  why       = "This resource deletes every inline policy of the role that it does not list, and another resource adds one."
  advice    = "add the policy's name to `policy_names`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/54551aa7726611e6ceade7158497ca191a2ab8f6/website/docs/r/iam_role_policies_exclusive.html.markdown"

  other {
    resources = ["aws_iam_role_policy"]
    same      = { role_name = "role" }
    differs   = { policy_names = "name" }
  }

  other {
    resources = ["aws_iam_role_policies_exclusive"]
    same      = ["role_name"]
    differs   = ["policy_names"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_user_policy_attachments_exclusive"]
  paths     = ["policy_arns"]
  lacks     = { "policy_arns[*]" = "\\x01" }
  why       = "This resource detaches from the user every policy that it does not list, and another resource attaches one."
  advice    = "add the policy to `policy_arns`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/24af74beb6203e1c42b7da942c490212a554b4a8/website/docs/r/iam_user_policy_attachments_exclusive.html.markdown"

  other {
    resources = ["aws_iam_user_policy_attachment"]
    same      = { user_name = "user" }
    differs   = { policy_arns = "policy_arn" }
  }

  other {
    resources = ["aws_iam_user_policy_attachments_exclusive"]
    same      = ["user_name"]
    differs   = ["policy_arns"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_user_policies_exclusive"]
  paths     = ["policy_names"]
  lacks     = { "policy_names[*]" = "\\x01" }
  why       = "This resource deletes every inline policy of the user that it does not list, and another resource adds one."
  advice    = "add the policy's name to `policy_names`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/108f85fd2bfcd9e85ed93fddb752c5cc10dba1ff/website/docs/r/iam_user_policies_exclusive.html.markdown"

  other {
    resources = ["aws_iam_user_policy"]
    same      = { user_name = "user" }
    differs   = { policy_names = "name" }
  }

  other {
    resources = ["aws_iam_user_policies_exclusive"]
    same      = ["user_name"]
    differs   = ["policy_names"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_group_policy_attachments_exclusive"]
  paths     = ["policy_arns"]
  lacks     = { "policy_arns[*]" = "\\x01" }
  why       = "This resource detaches from the group every policy that it does not list, and another resource attaches one."
  advice    = "add the policy to `policy_arns`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/2c0d7c3e24a79a0028be412651b365a7f1e9217f/website/docs/r/iam_group_policy_attachments_exclusive.html.markdown"

  other {
    resources = ["aws_iam_group_policy_attachment"]
    same      = { group_name = "group" }
    differs   = { policy_arns = "policy_arn" }
  }

  other {
    resources = ["aws_iam_group_policy_attachments_exclusive"]
    same      = ["group_name"]
    differs   = ["policy_arns"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_group_policies_exclusive"]
  paths     = ["policy_names"]
  lacks     = { "policy_names[*]" = "\\x01" }
  why       = "This resource deletes every inline policy of the group that it does not list, and another resource adds one."
  advice    = "add the policy's name to `policy_names`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/366b4fb9557da30d17b68e42c34aec4997b14bdb/website/docs/r/iam_group_policies_exclusive.html.markdown"

  other {
    resources = ["aws_iam_group_policy"]
    same      = { group_name = "group" }
    differs   = { policy_names = "name" }
  }

  other {
    resources = ["aws_iam_group_policies_exclusive"]
    same      = ["group_name"]
    differs   = ["policy_names"]
  }
}
