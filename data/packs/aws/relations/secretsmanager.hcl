format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_secretsmanager_secret_version"]
  paths     = ["version_stages"]
  has       = { "version_stages[*]" = "AWSCURRENT" }
  why       = "Rotation moves the staging labels to a newer version, and an apply moves `AWSCURRENT` back to the old secret."
  advice    = "leave `version_stages` out, or ignore changes to it"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/25168"

  other {
    resources = ["aws_secretsmanager_secret_rotation"]
    same      = ["secret_id"]
  }
}

relation "deferred-read" {
  resources = ["aws_secretsmanager_secret_version"]
  paths     = ["secret_string"]
  effect    = "replace"
  why       = "A secret's version is immutable, so a value that is not yet known makes a new one."
  advice    = "pass the value into the module, or replace `depends_on` with a reference"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0042e8ea0de293c6cd8b003f89f7f4d2fb5fcf31/internal/service/secretsmanager/secret_version.go"
}
