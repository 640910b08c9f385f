format  = 1
sources = ["hashicorp/aws"]

relation "not-stored" {
  resources = ["aws_opensearch_domain", "aws_elasticsearch_domain"]
  paths     = ["cluster_config[0].zone_awareness_config"]
  unless    = { "cluster_config[0].zone_awareness_enabled" = "true" }
  why       = "A domain without zone awareness does not keep a `zone_awareness_config`."
  advice    = "remove the block, or set `zone_awareness_enabled = true`"
  known     = "read"
  evidence  = "https://github.com/terraform-aws-modules/terraform-aws-opensearch/pull/3"
}

relation "deferred-read" {
  resources = ["aws_opensearch_domain", "aws_elasticsearch_domain"]
  paths     = ["encrypt_at_rest[0].kms_key_id"]
  effect    = "replace"
  why       = "A search domain cannot change its encryption key."
  advice    = "pass the value into the module, or replace `depends_on` with a reference"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0089ff3b9a896c80870faae5fe55a3e9318a22fb/internal/service/opensearch/domain.go"
}
