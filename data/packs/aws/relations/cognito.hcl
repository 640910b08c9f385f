format  = 1
sources = ["hashicorp/aws"]

relation "server-default" {
  resources = ["aws_cognito_identity_provider"]
  paths     = ["provider_details[\"token_url\"]"]
  state     = "omitted"
  when      = { provider_type = "Google|Facebook|LoginWithAmazon|SignInWithApple" }
  why       = "Cognito adds a social provider's endpoints to `provider_details`, and the plan removes them."
  advice    = "copy the keys that the plan removes into `provider_details`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/4831"
}

relation "server-default" {
  resources = ["aws_cognito_identity_provider"]
  paths     = ["provider_details[\"ActiveEncryptionCertificate\"]"]
  state     = "omitted"
  when      = { provider_type = "SAML" }
  why       = "Cognito adds its own encryption certificate to a SAML provider's details, and the plan removes it."
  advice    = "ignore changes to `provider_details[\"ActiveEncryptionCertificate\"]`"
  known     = "read"
  evidence  = "https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/135"
}

relation "two-owners" {
  resources = ["aws_cognito_identity_pool_roles_attachment"]
  paths     = ["roles"]
  effect    = "replace"
  why       = "This resource sets all of an identity pool's roles, so a second one for the pool replaces them."
  advice    = "give both roles in one attachment"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/02351153a58ac01458d914468bba9652f58fec90/website/docs/r/cognito_identity_pool_roles_attachment.html.markdown"

  other {
    resources = ["aws_cognito_identity_pool_roles_attachment"]
    same      = ["identity_pool_id"]
    differs   = ["roles"]
  }
}
