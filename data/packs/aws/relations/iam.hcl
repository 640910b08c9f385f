format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_iam_role"]
  paths     = ["managed_policy_arns"]
  why       = "`managed_policy_arns` detaches every policy that it does not list, including one that another resource attaches."
  advice    = "drop the argument, and attach each policy with `aws_iam_role_policy_attachment`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01ec6d51c4b320ec9c3aac63c8b359f4c6370d4a/website/docs/r/iam_role.html.markdown"

  other {
    resources = ["aws_iam_role_policy_attachment"]
    names_it  = "role"
    by        = ["name"]
    differs   = { managed_policy_arns = "policy_arn" }
  }

  other {
    resources = ["aws_iam_policy_attachment"]
    names_it  = "roles"
    by        = ["name"]
    differs   = { managed_policy_arns = "policy_arn" }
  }

  other {
    resources = ["aws_iam_role_policy_attachments_exclusive"]
    names_it  = "role_name"
    by        = ["name"]
    differs   = { managed_policy_arns = "policy_arns" }
  }
}

relation "two-owners" {
  resources = ["aws_iam_role"]
  paths     = ["inline_policy"]
  why       = "`inline_policy` blocks claim all of the role's inline policies, so they delete one that `aws_iam_role_policy` adds."
  advice    = "make each block an `aws_iam_role_policy`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01ec6d51c4b320ec9c3aac63c8b359f4c6370d4a/website/docs/r/iam_role.html.markdown"

  other {
    resources = ["aws_iam_role_policy"]
    names_it  = "role"
    by        = ["name"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_policy_attachment"]
  paths     = ["roles"]
  state     = "any"
  why       = "`aws_iam_policy_attachment` detaches its policy from every role in the account that it does not list, and another resource attaches it to one."
  advice    = "use `aws_iam_role_policy_attachment` for each role"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0c7a09fd7c88d3dfc403748e28d0fd01e885c52b/website/docs/r/iam_policy_attachment.html.markdown"

  other {
    resources = ["aws_iam_policy_attachment"]
    same      = ["policy_arn"]
    differs   = ["roles"]
  }

  other {
    resources = ["aws_iam_role_policy_attachment"]
    same      = ["policy_arn"]
    differs   = { roles = "role" }
  }
}

relation "two-owners" {
  resources = ["aws_iam_role_policy"]
  paths     = ["policy"]
  when      = { name = ".+" }
  why       = "Two inline policies of one role have the same name, so each overwrites the other."
  advice    = "give each policy a name of its own"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/02f97af85f89a04e8ed89f5e8b64a9a67f3cfe07/internal/service/iam/role_policy.go"

  other {
    resources = ["aws_iam_role_policy"]
    same      = ["role", "name"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_policy_attachment"]
  paths     = ["users"]
  state     = "any"
  why       = "`aws_iam_policy_attachment` detaches its policy from every user in the account that it does not list, and another resource attaches it to one."
  advice    = "use `aws_iam_user_policy_attachment` for each user"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0c7a09fd7c88d3dfc403748e28d0fd01e885c52b/website/docs/r/iam_policy_attachment.html.markdown"

  other {
    resources = ["aws_iam_policy_attachment"]
    same      = ["policy_arn"]
    differs   = ["users"]
  }

  other {
    resources = ["aws_iam_user_policy_attachment"]
    same      = ["policy_arn"]
    differs   = { users = "user" }
  }
}

relation "two-owners" {
  resources = ["aws_iam_user_policy"]
  paths     = ["policy"]
  when      = { name = ".+" }
  why       = "Two inline policies of one user have the same name, so each overwrites the other."
  advice    = "give each policy a name of its own"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/02f97af85f89a04e8ed89f5e8b64a9a67f3cfe07/internal/service/iam/user_policy.go"

  other {
    resources = ["aws_iam_user_policy"]
    same      = ["user", "name"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_policy_attachment"]
  paths     = ["groups"]
  state     = "any"
  why       = "`aws_iam_policy_attachment` detaches its policy from every group in the account that it does not list, and another resource attaches it to one."
  advice    = "use `aws_iam_group_policy_attachment` for each group"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0c7a09fd7c88d3dfc403748e28d0fd01e885c52b/website/docs/r/iam_policy_attachment.html.markdown"

  other {
    resources = ["aws_iam_policy_attachment"]
    same      = ["policy_arn"]
    differs   = ["groups"]
  }

  other {
    resources = ["aws_iam_group_policy_attachment"]
    same      = ["policy_arn"]
    differs   = { groups = "group" }
  }
}

relation "two-owners" {
  resources = ["aws_iam_group_policy"]
  paths     = ["policy"]
  when      = { name = ".+" }
  why       = "Two inline policies of one group have the same name, so each overwrites the other."
  advice    = "give each policy a name of its own"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/02f97af85f89a04e8ed89f5e8b64a9a67f3cfe07/internal/service/iam/group_policy.go"

  other {
    resources = ["aws_iam_group_policy"]
    same      = ["group", "name"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_iam_group_membership"]
  paths     = ["users"]
  why       = "`aws_iam_group_membership` removes every member that it does not list, and another resource adds one."
  advice    = "use `aws_iam_user_group_membership` for each user, or list them all in one resource"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01a3425dbc697c85db7a51985988abec0dbadcf7/website/docs/r/iam_group_membership.html.markdown"

  other {
    resources = ["aws_iam_group_membership"]
    same      = ["group"]
    differs   = ["users"]
  }

  other {
    resources = ["aws_iam_user_group_membership"]
    same      = { group = "groups[*]" }
    differs   = { users = "user" }
  }
}
