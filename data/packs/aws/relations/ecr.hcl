format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_ecr_lifecycle_policy"]
  paths     = ["policy"]
  effect    = "replace"
  why       = "A repository holds one lifecycle policy, so two of them replace each other."
  advice    = "put all rules in one policy"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0d2646e091e8af73fef0ef6b19f28cd0f16b963a/website/docs/r/ecr_lifecycle_policy.html.markdown"

  other {
    resources = ["aws_ecr_lifecycle_policy"]
    same      = ["repository", "region"]
    differs   = ["policy"]
  }
}
