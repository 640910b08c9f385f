terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

resource "aws_iam_role" "noisy_managed_arns" {
  managed_policy_arns = [aws_iam_policy.for_noisy_managed_arns_a.arn]
}

resource "aws_iam_role_policy_attachment" "for_noisy_managed_arns" {
  role       = aws_iam_role.noisy_managed_arns.name
  policy_arn = aws_iam_policy.for_noisy_managed_arns_b.arn
}

resource "aws_iam_policy" "for_noisy_managed_arns_a" {}

resource "aws_iam_policy" "for_noisy_managed_arns_b" {}

resource "aws_iam_role" "quiet_managed_arns" {
  managed_policy_arns = [aws_iam_policy.for_quiet_managed_arns_a.arn]
}

resource "aws_iam_role_policy_attachment" "for_quiet_managed_arns" {
  role       = aws_iam_role.quiet_managed_arns.name
  policy_arn = aws_iam_policy.for_quiet_managed_arns_a.arn
}

resource "aws_iam_policy" "for_quiet_managed_arns_a" {}

resource "aws_iam_role" "noisy_inline_policy" {
  inline_policy {
    name = "read"
  }
}

resource "aws_iam_role_policy" "for_noisy_inline_policy" {
  role = aws_iam_role.noisy_inline_policy.name
  name = "write"
}

resource "aws_iam_role" "quiet_inline_policy" {}

resource "aws_iam_role_policy" "for_quiet_inline_policy" {
  role = aws_iam_role.quiet_inline_policy.name
  name = "write"
}

resource "aws_iam_policy_attachment" "noisy_attachment_roles" {
  policy_arn = aws_iam_policy.for_noisy_attachment_roles_a.arn
  roles      = ["builder"]
}

resource "aws_iam_role_policy_attachment" "for_noisy_attachment_roles" {
  policy_arn = aws_iam_policy.for_noisy_attachment_roles_a.arn
  role       = "releaser"
}

resource "aws_iam_policy" "for_noisy_attachment_roles_a" {}

resource "aws_iam_policy_attachment" "quiet_attachment_roles" {
  policy_arn = aws_iam_policy.for_quiet_attachment_roles_a.arn
  roles      = ["builder"]
}

resource "aws_iam_role_policy_attachment" "for_quiet_attachment_roles" {
  policy_arn = aws_iam_policy.for_quiet_attachment_roles_b.arn
  role       = "releaser"
}

resource "aws_iam_policy" "for_quiet_attachment_roles_a" {}

resource "aws_iam_policy" "for_quiet_attachment_roles_b" {}

resource "aws_iam_role_policy_attachments_exclusive" "noisy_role_attachments" {
  role_name   = aws_iam_role.for_noisy_role_attachments_a.name
  policy_arns = []
}

resource "aws_iam_role_policy_attachment" "for_noisy_role_attachments" {
  role       = aws_iam_role.for_noisy_role_attachments_a.name
  policy_arn = aws_iam_policy.for_noisy_role_attachments_a.arn
}

resource "aws_iam_role" "for_noisy_role_attachments_a" {}

resource "aws_iam_policy" "for_noisy_role_attachments_a" {}

resource "aws_iam_role_policy_attachments_exclusive" "quiet_role_attachments" {
  role_name   = aws_iam_role.for_quiet_role_attachments_a.name
  policy_arns = [aws_iam_role_policy_attachment.for_quiet_role_attachments.policy_arn]
}

resource "aws_iam_role_policy_attachment" "for_quiet_role_attachments" {
  role       = aws_iam_role.for_quiet_role_attachments_a.name
  policy_arn = aws_iam_policy.for_quiet_role_attachments_a.arn
}

resource "aws_iam_role" "for_quiet_role_attachments_a" {}

resource "aws_iam_policy" "for_quiet_role_attachments_a" {}

resource "aws_iam_role_policies_exclusive" "noisy_role_policies" {
  role_name    = aws_iam_role.for_noisy_role_policies_a.name
  policy_names = ["read"]
}

resource "aws_iam_role_policy" "for_noisy_role_policies" {
  role = aws_iam_role.for_noisy_role_policies_a.name
  name = "write"
}

resource "aws_iam_role" "for_noisy_role_policies_a" {}

resource "aws_iam_role_policies_exclusive" "quiet_role_policies" {
  role_name    = aws_iam_role.for_quiet_role_policies_a.name
  policy_names = [aws_iam_role_policy.for_quiet_role_policies.name]
}

resource "aws_iam_role_policy" "for_quiet_role_policies" {
  role = aws_iam_role.for_quiet_role_policies_a.name
  name = "write"
}

resource "aws_iam_role" "for_quiet_role_policies_a" {}

resource "aws_iam_role_policy" "noisy_role_policy_name" {
  role   = aws_iam_role.for_noisy_role_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Read" }] })
}

resource "aws_iam_role_policy" "for_noisy_role_policy_name" {
  role   = aws_iam_role.for_noisy_role_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Write" }] })
}

resource "aws_iam_role" "for_noisy_role_policy_name_a" {}

resource "aws_iam_role_policy" "quiet_role_policy_name" {
  role   = aws_iam_role.for_quiet_role_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Read" }] })
}

resource "aws_iam_role_policy" "for_quiet_role_policy_name" {
  role   = aws_iam_role.for_quiet_role_policy_name_b.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Write" }] })
}

resource "aws_iam_role" "for_quiet_role_policy_name_a" {}

resource "aws_iam_role" "for_quiet_role_policy_name_b" {}

resource "aws_iam_policy_attachment" "noisy_attachment_users" {
  policy_arn = aws_iam_policy.for_noisy_attachment_users_a.arn
  users      = ["builder"]
}

resource "aws_iam_user_policy_attachment" "for_noisy_attachment_users" {
  policy_arn = aws_iam_policy.for_noisy_attachment_users_a.arn
  user       = "releaser"
}

resource "aws_iam_policy" "for_noisy_attachment_users_a" {}

resource "aws_iam_policy_attachment" "quiet_attachment_users" {
  policy_arn = aws_iam_policy.for_quiet_attachment_users_a.arn
  users      = ["builder"]
}

resource "aws_iam_user_policy_attachment" "for_quiet_attachment_users" {
  policy_arn = aws_iam_policy.for_quiet_attachment_users_b.arn
  user       = "releaser"
}

resource "aws_iam_policy" "for_quiet_attachment_users_a" {}

resource "aws_iam_policy" "for_quiet_attachment_users_b" {}

resource "aws_iam_user_policy_attachments_exclusive" "noisy_user_attachments" {
  user_name   = aws_iam_user.for_noisy_user_attachments_a.name
  policy_arns = []
}

resource "aws_iam_user_policy_attachment" "for_noisy_user_attachments" {
  user       = aws_iam_user.for_noisy_user_attachments_a.name
  policy_arn = aws_iam_policy.for_noisy_user_attachments_a.arn
}

resource "aws_iam_user" "for_noisy_user_attachments_a" {}

resource "aws_iam_policy" "for_noisy_user_attachments_a" {}

resource "aws_iam_user_policy_attachments_exclusive" "quiet_user_attachments" {
  user_name   = aws_iam_user.for_quiet_user_attachments_a.name
  policy_arns = [aws_iam_user_policy_attachment.for_quiet_user_attachments.policy_arn]
}

resource "aws_iam_user_policy_attachment" "for_quiet_user_attachments" {
  user       = aws_iam_user.for_quiet_user_attachments_a.name
  policy_arn = aws_iam_policy.for_quiet_user_attachments_a.arn
}

resource "aws_iam_user" "for_quiet_user_attachments_a" {}

resource "aws_iam_policy" "for_quiet_user_attachments_a" {}

resource "aws_iam_user_policies_exclusive" "noisy_user_policies" {
  user_name    = aws_iam_user.for_noisy_user_policies_a.name
  policy_names = ["read"]
}

resource "aws_iam_user_policy" "for_noisy_user_policies" {
  user = aws_iam_user.for_noisy_user_policies_a.name
  name = "write"
}

resource "aws_iam_user" "for_noisy_user_policies_a" {}

resource "aws_iam_user_policies_exclusive" "quiet_user_policies" {
  user_name    = aws_iam_user.for_quiet_user_policies_a.name
  policy_names = [aws_iam_user_policy.for_quiet_user_policies.name]
}

resource "aws_iam_user_policy" "for_quiet_user_policies" {
  user = aws_iam_user.for_quiet_user_policies_a.name
  name = "write"
}

resource "aws_iam_user" "for_quiet_user_policies_a" {}

resource "aws_iam_user_policy" "noisy_user_policy_name" {
  user   = aws_iam_user.for_noisy_user_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Read" }] })
}

resource "aws_iam_user_policy" "for_noisy_user_policy_name" {
  user   = aws_iam_user.for_noisy_user_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Write" }] })
}

resource "aws_iam_user" "for_noisy_user_policy_name_a" {}

resource "aws_iam_user_policy" "quiet_user_policy_name" {
  user   = aws_iam_user.for_quiet_user_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Read" }] })
}

resource "aws_iam_user_policy" "for_quiet_user_policy_name" {
  user   = aws_iam_user.for_quiet_user_policy_name_b.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Write" }] })
}

resource "aws_iam_user" "for_quiet_user_policy_name_a" {}

resource "aws_iam_user" "for_quiet_user_policy_name_b" {}

resource "aws_iam_policy_attachment" "noisy_attachment_groups" {
  policy_arn = aws_iam_policy.for_noisy_attachment_groups_a.arn
  groups     = ["builder"]
}

resource "aws_iam_group_policy_attachment" "for_noisy_attachment_groups" {
  policy_arn = aws_iam_policy.for_noisy_attachment_groups_a.arn
  group      = "releaser"
}

resource "aws_iam_policy" "for_noisy_attachment_groups_a" {}

resource "aws_iam_policy_attachment" "quiet_attachment_groups" {
  policy_arn = aws_iam_policy.for_quiet_attachment_groups_a.arn
  groups     = ["builder"]
}

resource "aws_iam_group_policy_attachment" "for_quiet_attachment_groups" {
  policy_arn = aws_iam_policy.for_quiet_attachment_groups_b.arn
  group      = "releaser"
}

resource "aws_iam_policy" "for_quiet_attachment_groups_a" {}

resource "aws_iam_policy" "for_quiet_attachment_groups_b" {}

resource "aws_iam_group_policy_attachments_exclusive" "noisy_group_attachments" {
  group_name  = aws_iam_group.for_noisy_group_attachments_a.name
  policy_arns = []
}

resource "aws_iam_group_policy_attachment" "for_noisy_group_attachments" {
  group      = aws_iam_group.for_noisy_group_attachments_a.name
  policy_arn = aws_iam_policy.for_noisy_group_attachments_a.arn
}

resource "aws_iam_group" "for_noisy_group_attachments_a" {}

resource "aws_iam_policy" "for_noisy_group_attachments_a" {}

resource "aws_iam_group_policy_attachments_exclusive" "quiet_group_attachments" {
  group_name  = aws_iam_group.for_quiet_group_attachments_a.name
  policy_arns = [aws_iam_group_policy_attachment.for_quiet_group_attachments.policy_arn]
}

resource "aws_iam_group_policy_attachment" "for_quiet_group_attachments" {
  group      = aws_iam_group.for_quiet_group_attachments_a.name
  policy_arn = aws_iam_policy.for_quiet_group_attachments_a.arn
}

resource "aws_iam_group" "for_quiet_group_attachments_a" {}

resource "aws_iam_policy" "for_quiet_group_attachments_a" {}

resource "aws_iam_group_policies_exclusive" "noisy_group_policies" {
  group_name   = aws_iam_group.for_noisy_group_policies_a.name
  policy_names = ["read"]
}

resource "aws_iam_group_policy" "for_noisy_group_policies" {
  group = aws_iam_group.for_noisy_group_policies_a.name
  name  = "write"
}

resource "aws_iam_group" "for_noisy_group_policies_a" {}

resource "aws_iam_group_policies_exclusive" "quiet_group_policies" {
  group_name   = aws_iam_group.for_quiet_group_policies_a.name
  policy_names = [aws_iam_group_policy.for_quiet_group_policies.name]
}

resource "aws_iam_group_policy" "for_quiet_group_policies" {
  group = aws_iam_group.for_quiet_group_policies_a.name
  name  = "write"
}

resource "aws_iam_group" "for_quiet_group_policies_a" {}

resource "aws_iam_group_policy" "noisy_group_policy_name" {
  group  = aws_iam_group.for_noisy_group_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Read" }] })
}

resource "aws_iam_group_policy" "for_noisy_group_policy_name" {
  group  = aws_iam_group.for_noisy_group_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Write" }] })
}

resource "aws_iam_group" "for_noisy_group_policy_name_a" {}

resource "aws_iam_group_policy" "quiet_group_policy_name" {
  group  = aws_iam_group.for_quiet_group_policy_name_a.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Read" }] })
}

resource "aws_iam_group_policy" "for_quiet_group_policy_name" {
  group  = aws_iam_group.for_quiet_group_policy_name_b.name
  name   = "access"
  policy = jsonencode({ Statement = [{ Sid = "Write" }] })
}

resource "aws_iam_group" "for_quiet_group_policy_name_a" {}

resource "aws_iam_group" "for_quiet_group_policy_name_b" {}

resource "aws_iam_group_membership" "noisy_members" {
  group = aws_iam_group.for_noisy_members_a.name
  users = ["ann"]
}

resource "aws_iam_user_group_membership" "for_noisy_members" {
  groups = [aws_iam_group.for_noisy_members_a.name]
  user   = "bob"
}

resource "aws_iam_group" "for_noisy_members_a" {}

resource "aws_iam_group_membership" "quiet_members" {
  group = aws_iam_group.for_quiet_members_a.name
  users = ["ann"]
}

resource "aws_iam_user_group_membership" "for_quiet_members" {
  groups = [aws_iam_group.for_quiet_members_a.name]
  user   = "ann"
}

resource "aws_iam_group" "for_quiet_members_a" {}

data "aws_iam_policy" "for_quiet_looked_up" {
  name = "ReadOnlyAccess"
}

resource "aws_iam_role_policy_attachments_exclusive" "quiet_looked_up" {
  role_name   = "looked-up"
  policy_arns = [data.aws_iam_policy.for_quiet_looked_up.arn]
}

resource "aws_iam_role_policy_attachment" "for_quiet_looked_up" {
  role       = "looked-up"
  policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
}
