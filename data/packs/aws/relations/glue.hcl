format  = 1
sources = ["hashicorp/aws"]

relation "server-default" {
  resources = ["aws_glue_crawler"]
  paths     = ["configuration"]
  state     = "omitted"
  when      = { "catalog_target[0]" = ".+" }
  value     = "{\"Version\":1,\"Grouping\":{\"TableGroupingPolicy\":\"CombineCompatibleSchemas\"}}"
  why       = "Glue gives a crawler of catalog tables a grouping policy, which the plan then removes."
  advice    = "state the grouping policy in `configuration`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/30212"
}
