format  = 1
sources = ["hashicorp/aws"]

relation "server-default" {
  resources = ["aws_backup_global_settings"]
  paths     = ["global_settings[\"isCrossAccountBackupEnabled\"]"]
  state     = "omitted"
  no_fix    = "only the account shows whether the setting is on"
  why       = "AWS Backup always reads back the setting for cross-account backup, and the plan removes it."
  advice    = "add `isCrossAccountBackupEnabled` with the value that the account has"
  known     = "read"
  evidence  = "https://github.com/lgallard/terraform-aws-backup/issues/367"
}

relation "server-default" {
  resources = ["aws_backup_global_settings"]
  paths     = ["global_settings[\"isMpaEnabled\"]"]
  state     = "omitted"
  no_fix    = "only the account shows whether the setting is on"
  why       = "AWS Backup always reads back the setting for multi-party approval, and the plan removes it."
  advice    = "add `isMpaEnabled` with the value that the account has"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/43514"
}

relation "server-default" {
  resources = ["aws_backup_global_settings"]
  paths     = ["global_settings[\"isDelegatedAdministratorEnabled\"]"]
  state     = "omitted"
  no_fix    = "only the account shows whether the setting is on"
  why       = "AWS Backup always reads back the setting for delegated administration, and the plan removes it."
  advice    = "add `isDelegatedAdministratorEnabled` with the value that the account has"
  known     = "read"
  evidence  = "https://github.com/lgallard/terraform-aws-backup/issues/367"
}
