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
