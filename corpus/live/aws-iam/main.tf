terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "aws" {
  skip_credentials_validation = true
  skip_metadata_api_check     = true
}

locals {
  trust = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
  read = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sqs:ReceiveMessage", Resource = "*" }]
  })
  write = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sqs:SendMessage", Resource = "*" }]
  })
}

resource "aws_iam_policy" "read" {
  name   = "read"
  policy = local.read
}

resource "aws_iam_policy" "write" {
  name   = "write"
  policy = local.write
}

resource "aws_iam_role" "noisy_managed" {
  name                = "noisy-managed"
  assume_role_policy  = local.trust
  managed_policy_arns = [aws_iam_policy.read.arn]
}

resource "aws_iam_role_policy_attachment" "rival_managed" {
  role       = aws_iam_role.noisy_managed.name
  policy_arn = aws_iam_policy.write.arn
}

resource "aws_iam_role" "quiet_managed" {
  name                = "quiet-managed"
  assume_role_policy  = local.trust
  managed_policy_arns = [aws_iam_policy.read.arn, aws_iam_policy.write.arn]
}

resource "aws_iam_role_policy_attachment" "quiet_managed_too" {
  role       = aws_iam_role.quiet_managed.name
  policy_arn = aws_iam_policy.write.arn
}

resource "aws_iam_role" "noisy_managed_exclusive" {
  name                = "noisy-managed-exclusive"
  assume_role_policy  = local.trust
  managed_policy_arns = [aws_iam_policy.read.arn]
}

resource "aws_iam_role_policy_attachments_exclusive" "rival_managed_exclusive" {
  role_name   = aws_iam_role.noisy_managed_exclusive.name
  policy_arns = [aws_iam_policy.write.arn]
}

resource "aws_iam_role" "quiet_managed_exclusive" {
  name                = "quiet-managed-exclusive"
  assume_role_policy  = local.trust
  managed_policy_arns = [aws_iam_policy.read.arn]
}

resource "aws_iam_role_policy_attachments_exclusive" "quiet_managed_exclusive_too" {
  role_name   = aws_iam_role.quiet_managed_exclusive.name
  policy_arns = [aws_iam_policy.read.arn]
}

resource "aws_iam_role" "noisy_inline" {
  name               = "noisy-inline"
  assume_role_policy = local.trust

  inline_policy {
    name   = "read"
    policy = local.read
  }
}

resource "aws_iam_role_policy" "rival_inline" {
  name   = "write"
  role   = aws_iam_role.noisy_inline.name
  policy = local.write
}

resource "aws_iam_role" "quiet_inline" {
  name               = "quiet-inline"
  assume_role_policy = local.trust
}

resource "aws_iam_role_policy" "quiet_inline_too" {
  name   = "write"
  role   = aws_iam_role.quiet_inline.name
  policy = local.write
}

resource "aws_iam_group" "for_noisy_members" {
  name = "noisy-members"
}

resource "aws_iam_user" "for_noisy_members" {
  name = "noisy-members"
}

resource "aws_iam_user" "for_noisy_members_late" {
  name = "noisy-members-late"
}

resource "aws_iam_group_membership" "noisy_members" {
  name  = "noisy-members"
  group = aws_iam_group.for_noisy_members.name
  users = [aws_iam_user.for_noisy_members.name]
}

resource "aws_iam_user_group_membership" "rival_members" {
  user   = aws_iam_user.for_noisy_members_late.name
  groups = [aws_iam_group.for_noisy_members.name]

  depends_on = [aws_iam_group_membership.noisy_members]
}

resource "aws_iam_group" "for_quiet_members" {
  name = "quiet-members"
}

resource "aws_iam_user" "for_quiet_members" {
  name = "quiet-members"
}

resource "aws_iam_user" "for_quiet_members_late" {
  name = "quiet-members-late"
}

resource "aws_iam_group_membership" "quiet_members" {
  name  = "quiet-members"
  group = aws_iam_group.for_quiet_members.name
  users = [aws_iam_user.for_quiet_members.name, aws_iam_user.for_quiet_members_late.name]
}

resource "aws_iam_user_group_membership" "quiet_members_too" {
  user   = aws_iam_user.for_quiet_members_late.name
  groups = [aws_iam_group.for_quiet_members.name]

  depends_on = [aws_iam_group_membership.quiet_members]
}

resource "aws_iam_policy" "for_noisy_role_attachment" {
  name   = "noisy-role-attachment"
  policy = local.read
}

resource "aws_iam_role" "for_noisy_role_attachment" {
  name               = "noisy-role-attachment"
  assume_role_policy = local.trust
}

resource "aws_iam_role" "for_noisy_role_attachment_late" {
  name               = "noisy-role-attachment-late"
  assume_role_policy = local.trust
}

resource "aws_iam_policy_attachment" "noisy_role_attachment" {
  name       = "noisy-role-attachment"
  policy_arn = aws_iam_policy.for_noisy_role_attachment.arn
  roles      = [aws_iam_role.for_noisy_role_attachment.name]
}

resource "aws_iam_role_policy_attachment" "rival_role_attachment" {
  role       = aws_iam_role.for_noisy_role_attachment_late.name
  policy_arn = aws_iam_policy.for_noisy_role_attachment.arn

  depends_on = [aws_iam_policy_attachment.noisy_role_attachment]
}

resource "aws_iam_policy" "for_quiet_role_attachment" {
  name   = "quiet-role-attachment"
  policy = local.read
}

resource "aws_iam_role" "for_quiet_role_attachment" {
  name               = "quiet-role-attachment"
  assume_role_policy = local.trust
}

resource "aws_iam_role" "for_quiet_role_attachment_late" {
  name               = "quiet-role-attachment-late"
  assume_role_policy = local.trust
}

resource "aws_iam_policy_attachment" "quiet_role_attachment" {
  name       = "quiet-role-attachment"
  policy_arn = aws_iam_policy.for_quiet_role_attachment.arn
  roles      = [aws_iam_role.for_quiet_role_attachment.name, aws_iam_role.for_quiet_role_attachment_late.name]
}

resource "aws_iam_role_policy_attachment" "quiet_role_attachment_too" {
  role       = aws_iam_role.for_quiet_role_attachment_late.name
  policy_arn = aws_iam_policy.for_quiet_role_attachment.arn

  depends_on = [aws_iam_policy_attachment.quiet_role_attachment]
}

resource "aws_iam_role" "for_noisy_role_policy" {
  name               = "noisy-role-policy"
  assume_role_policy = local.trust
}

resource "aws_iam_role_policy" "noisy_role_policy" {
  name   = "queue"
  role   = aws_iam_role.for_noisy_role_policy.name
  policy = local.read
}

resource "aws_iam_role_policy" "rival_role_policy" {
  name   = "queue"
  role   = aws_iam_role.for_noisy_role_policy.name
  policy = local.write

  depends_on = [aws_iam_role_policy.noisy_role_policy]
}

resource "aws_iam_role" "for_quiet_role_policy" {
  name               = "quiet-role-policy"
  assume_role_policy = local.trust
}

resource "aws_iam_role_policy" "quiet_role_policy" {
  name   = "queue"
  role   = aws_iam_role.for_quiet_role_policy.name
  policy = local.read
}

resource "aws_iam_role_policy" "quiet_role_policy_too" {
  name   = "send"
  role   = aws_iam_role.for_quiet_role_policy.name
  policy = local.write

  depends_on = [aws_iam_role_policy.quiet_role_policy]
}

resource "aws_iam_role" "for_noisy_role_arns" {
  name               = "noisy-role-arns"
  assume_role_policy = local.trust
}

resource "aws_iam_role_policy_attachments_exclusive" "noisy_role_arns" {
  role_name   = aws_iam_role.for_noisy_role_arns.name
  policy_arns = []
}

resource "aws_iam_role_policy_attachment" "rival_role_arns" {
  role       = aws_iam_role.for_noisy_role_arns.name
  policy_arn = aws_iam_policy.write.arn

  depends_on = [aws_iam_role_policy_attachments_exclusive.noisy_role_arns]
}

resource "aws_iam_role" "for_quiet_role_arns" {
  name               = "quiet-role-arns"
  assume_role_policy = local.trust
}

resource "aws_iam_role_policy_attachments_exclusive" "quiet_role_arns" {
  role_name   = aws_iam_role.for_quiet_role_arns.name
  policy_arns = [aws_iam_policy.write.arn]
}

resource "aws_iam_role_policy_attachment" "quiet_role_arns_too" {
  role       = aws_iam_role.for_quiet_role_arns.name
  policy_arn = aws_iam_policy.write.arn

  depends_on = [aws_iam_role_policy_attachments_exclusive.quiet_role_arns]
}

resource "aws_iam_role" "for_noisy_role_names" {
  name               = "noisy-role-names"
  assume_role_policy = local.trust
}

resource "aws_iam_role_policy" "rival_role_names" {
  name   = "write"
  role   = aws_iam_role.for_noisy_role_names.name
  policy = local.write
}

resource "aws_iam_role_policies_exclusive" "noisy_role_names" {
  role_name    = aws_iam_role.for_noisy_role_names.name
  policy_names = []

  depends_on = [aws_iam_role_policy.rival_role_names]
}

resource "aws_iam_role" "for_quiet_role_names" {
  name               = "quiet-role-names"
  assume_role_policy = local.trust
}

resource "aws_iam_role_policy" "quiet_role_names_too" {
  name   = "write"
  role   = aws_iam_role.for_quiet_role_names.name
  policy = local.write
}

resource "aws_iam_role_policies_exclusive" "quiet_role_names" {
  role_name    = aws_iam_role.for_quiet_role_names.name
  policy_names = ["write"]

  depends_on = [aws_iam_role_policy.quiet_role_names_too]
}

resource "aws_iam_policy" "for_noisy_user_attachment" {
  name   = "noisy-user-attachment"
  policy = local.read
}

resource "aws_iam_user" "for_noisy_user_attachment" {
  name = "noisy-user-attachment"
}

resource "aws_iam_user" "for_noisy_user_attachment_late" {
  name = "noisy-user-attachment-late"
}

resource "aws_iam_policy_attachment" "noisy_user_attachment" {
  name       = "noisy-user-attachment"
  policy_arn = aws_iam_policy.for_noisy_user_attachment.arn
  users      = [aws_iam_user.for_noisy_user_attachment.name]
}

resource "aws_iam_user_policy_attachment" "rival_user_attachment" {
  user       = aws_iam_user.for_noisy_user_attachment_late.name
  policy_arn = aws_iam_policy.for_noisy_user_attachment.arn

  depends_on = [aws_iam_policy_attachment.noisy_user_attachment]
}

resource "aws_iam_policy" "for_quiet_user_attachment" {
  name   = "quiet-user-attachment"
  policy = local.read
}

resource "aws_iam_user" "for_quiet_user_attachment" {
  name = "quiet-user-attachment"
}

resource "aws_iam_user" "for_quiet_user_attachment_late" {
  name = "quiet-user-attachment-late"
}

resource "aws_iam_policy_attachment" "quiet_user_attachment" {
  name       = "quiet-user-attachment"
  policy_arn = aws_iam_policy.for_quiet_user_attachment.arn
  users      = [aws_iam_user.for_quiet_user_attachment.name, aws_iam_user.for_quiet_user_attachment_late.name]
}

resource "aws_iam_user_policy_attachment" "quiet_user_attachment_too" {
  user       = aws_iam_user.for_quiet_user_attachment_late.name
  policy_arn = aws_iam_policy.for_quiet_user_attachment.arn

  depends_on = [aws_iam_policy_attachment.quiet_user_attachment]
}

resource "aws_iam_user" "for_noisy_user_policy" {
  name = "noisy-user-policy"
}

resource "aws_iam_user_policy" "noisy_user_policy" {
  name   = "queue"
  user   = aws_iam_user.for_noisy_user_policy.name
  policy = local.read
}

resource "aws_iam_user_policy" "rival_user_policy" {
  name   = "queue"
  user   = aws_iam_user.for_noisy_user_policy.name
  policy = local.write

  depends_on = [aws_iam_user_policy.noisy_user_policy]
}

resource "aws_iam_user" "for_quiet_user_policy" {
  name = "quiet-user-policy"
}

resource "aws_iam_user_policy" "quiet_user_policy" {
  name   = "queue"
  user   = aws_iam_user.for_quiet_user_policy.name
  policy = local.read
}

resource "aws_iam_user_policy" "quiet_user_policy_too" {
  name   = "send"
  user   = aws_iam_user.for_quiet_user_policy.name
  policy = local.write

  depends_on = [aws_iam_user_policy.quiet_user_policy]
}

resource "aws_iam_user" "for_noisy_user_arns" {
  name = "noisy-user-arns"
}

resource "aws_iam_user_policy_attachments_exclusive" "noisy_user_arns" {
  user_name   = aws_iam_user.for_noisy_user_arns.name
  policy_arns = []
}

resource "aws_iam_user_policy_attachment" "rival_user_arns" {
  user       = aws_iam_user.for_noisy_user_arns.name
  policy_arn = aws_iam_policy.write.arn

  depends_on = [aws_iam_user_policy_attachments_exclusive.noisy_user_arns]
}

resource "aws_iam_user" "for_quiet_user_arns" {
  name = "quiet-user-arns"
}

resource "aws_iam_user_policy_attachments_exclusive" "quiet_user_arns" {
  user_name   = aws_iam_user.for_quiet_user_arns.name
  policy_arns = [aws_iam_policy.write.arn]
}

resource "aws_iam_user_policy_attachment" "quiet_user_arns_too" {
  user       = aws_iam_user.for_quiet_user_arns.name
  policy_arn = aws_iam_policy.write.arn

  depends_on = [aws_iam_user_policy_attachments_exclusive.quiet_user_arns]
}

resource "aws_iam_user" "for_noisy_user_names" {
  name = "noisy-user-names"
}

resource "aws_iam_user_policy" "rival_user_names" {
  name   = "write"
  user   = aws_iam_user.for_noisy_user_names.name
  policy = local.write
}

resource "aws_iam_user_policies_exclusive" "noisy_user_names" {
  user_name    = aws_iam_user.for_noisy_user_names.name
  policy_names = []

  depends_on = [aws_iam_user_policy.rival_user_names]
}

resource "aws_iam_user" "for_quiet_user_names" {
  name = "quiet-user-names"
}

resource "aws_iam_user_policy" "quiet_user_names_too" {
  name   = "write"
  user   = aws_iam_user.for_quiet_user_names.name
  policy = local.write
}

resource "aws_iam_user_policies_exclusive" "quiet_user_names" {
  user_name    = aws_iam_user.for_quiet_user_names.name
  policy_names = ["write"]

  depends_on = [aws_iam_user_policy.quiet_user_names_too]
}

resource "aws_iam_policy" "for_noisy_group_attachment" {
  name   = "noisy-group-attachment"
  policy = local.read
}

resource "aws_iam_group" "for_noisy_group_attachment" {
  name = "noisy-group-attachment"
}

resource "aws_iam_group" "for_noisy_group_attachment_late" {
  name = "noisy-group-attachment-late"
}

resource "aws_iam_policy_attachment" "noisy_group_attachment" {
  name       = "noisy-group-attachment"
  policy_arn = aws_iam_policy.for_noisy_group_attachment.arn
  groups     = [aws_iam_group.for_noisy_group_attachment.name]
}

resource "aws_iam_group_policy_attachment" "rival_group_attachment" {
  group      = aws_iam_group.for_noisy_group_attachment_late.name
  policy_arn = aws_iam_policy.for_noisy_group_attachment.arn

  depends_on = [aws_iam_policy_attachment.noisy_group_attachment]
}

resource "aws_iam_policy" "for_quiet_group_attachment" {
  name   = "quiet-group-attachment"
  policy = local.read
}

resource "aws_iam_group" "for_quiet_group_attachment" {
  name = "quiet-group-attachment"
}

resource "aws_iam_group" "for_quiet_group_attachment_late" {
  name = "quiet-group-attachment-late"
}

resource "aws_iam_policy_attachment" "quiet_group_attachment" {
  name       = "quiet-group-attachment"
  policy_arn = aws_iam_policy.for_quiet_group_attachment.arn
  groups     = [aws_iam_group.for_quiet_group_attachment.name, aws_iam_group.for_quiet_group_attachment_late.name]
}

resource "aws_iam_group_policy_attachment" "quiet_group_attachment_too" {
  group      = aws_iam_group.for_quiet_group_attachment_late.name
  policy_arn = aws_iam_policy.for_quiet_group_attachment.arn

  depends_on = [aws_iam_policy_attachment.quiet_group_attachment]
}

resource "aws_iam_group" "for_noisy_group_policy" {
  name = "noisy-group-policy"
}

resource "aws_iam_group_policy" "noisy_group_policy" {
  name   = "queue"
  group  = aws_iam_group.for_noisy_group_policy.name
  policy = local.read
}

resource "aws_iam_group_policy" "rival_group_policy" {
  name   = "queue"
  group  = aws_iam_group.for_noisy_group_policy.name
  policy = local.write

  depends_on = [aws_iam_group_policy.noisy_group_policy]
}

resource "aws_iam_group" "for_quiet_group_policy" {
  name = "quiet-group-policy"
}

resource "aws_iam_group_policy" "quiet_group_policy" {
  name   = "queue"
  group  = aws_iam_group.for_quiet_group_policy.name
  policy = local.read
}

resource "aws_iam_group_policy" "quiet_group_policy_too" {
  name   = "send"
  group  = aws_iam_group.for_quiet_group_policy.name
  policy = local.write

  depends_on = [aws_iam_group_policy.quiet_group_policy]
}

resource "aws_iam_group" "for_noisy_group_arns" {
  name = "noisy-group-arns"
}

resource "aws_iam_group_policy_attachments_exclusive" "noisy_group_arns" {
  group_name  = aws_iam_group.for_noisy_group_arns.name
  policy_arns = []
}

resource "aws_iam_group_policy_attachment" "rival_group_arns" {
  group      = aws_iam_group.for_noisy_group_arns.name
  policy_arn = aws_iam_policy.write.arn

  depends_on = [aws_iam_group_policy_attachments_exclusive.noisy_group_arns]
}

resource "aws_iam_group" "for_quiet_group_arns" {
  name = "quiet-group-arns"
}

resource "aws_iam_group_policy_attachments_exclusive" "quiet_group_arns" {
  group_name  = aws_iam_group.for_quiet_group_arns.name
  policy_arns = [aws_iam_policy.write.arn]
}

resource "aws_iam_group_policy_attachment" "quiet_group_arns_too" {
  group      = aws_iam_group.for_quiet_group_arns.name
  policy_arn = aws_iam_policy.write.arn

  depends_on = [aws_iam_group_policy_attachments_exclusive.quiet_group_arns]
}

resource "aws_iam_group" "for_noisy_group_names" {
  name = "noisy-group-names"
}

resource "aws_iam_group_policy" "rival_group_names" {
  name   = "write"
  group  = aws_iam_group.for_noisy_group_names.name
  policy = local.write
}

resource "aws_iam_group_policies_exclusive" "noisy_group_names" {
  group_name   = aws_iam_group.for_noisy_group_names.name
  policy_names = []

  depends_on = [aws_iam_group_policy.rival_group_names]
}

resource "aws_iam_group" "for_quiet_group_names" {
  name = "quiet-group-names"
}

resource "aws_iam_group_policy" "quiet_group_names_too" {
  name   = "write"
  group  = aws_iam_group.for_quiet_group_names.name
  policy = local.write
}

resource "aws_iam_group_policies_exclusive" "quiet_group_names" {
  group_name   = aws_iam_group.for_quiet_group_names.name
  policy_names = ["write"]

  depends_on = [aws_iam_group_policy.quiet_group_names_too]
}
