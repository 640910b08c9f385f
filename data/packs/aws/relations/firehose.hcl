format  = 1
sources = ["hashicorp/aws"]

relation "server-default" {
  resources = ["aws_kinesis_firehose_delivery_stream"]
  paths     = ["tags[\"LogDeliveryEnabled\"]"]
  state     = "omitted"
  value     = "true"
  why       = "Log delivery marks its stream with the tag `LogDeliveryEnabled`, and stops working when an apply removes it."
  advice    = "add the tag `LogDeliveryEnabled = \"true\"`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/pull/43432"

  other {
    resources = ["aws_msk_cluster"]
    when      = { "logging_info[0].broker_logs[0].firehose[0].enabled" = "true" }
    names_it  = "logging_info[0].broker_logs[0].firehose[0].delivery_stream"
  }
}
