format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_ssm_parameter"]
  paths     = ["value", "insecure_value"]
  why       = "With `overwrite`, two parameters of one name are the same parameter, and each apply writes one over the other."
  advice    = "give each parameter a name of its own"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/021e60b20cb737cff59c270d617f8fb237dec712/internal/service/ssm/parameter.go"

  other {
    resources = ["aws_ssm_parameter"]
    same      = ["name", "region"]
    differs   = ["value"]
    when      = { overwrite = "true" }
  }

  other {
    resources = ["aws_ssm_parameter"]
    same      = ["name", "region"]
    differs   = ["insecure_value"]
    when      = { overwrite = "true" }
  }
}

relation "not-stored" {
  resources = ["aws_ssm_parameter"]
  paths     = ["key_id"]
  when      = { type = "String|StringList", key_id = ".+" }
  why       = "Only a `SecureString` is encrypted, so the key of any other parameter is never sent or read back."
  advice    = "remove `key_id`, or make the parameter a `SecureString`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/021e60b20cb737cff59c270d617f8fb237dec712/internal/service/ssm/parameter.go"
}
