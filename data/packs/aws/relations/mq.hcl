format  = 1
sources = ["hashicorp/aws"]

relation "version-drift" {
  resources = ["aws_mq_broker"]
  paths     = ["engine_version"]
  when      = { auto_minor_version_upgrade = "true", engine_version = "[0-9]+\\.[0-9]+\\.[0-9]+" }
  why       = "Amazon MQ moves the broker to later patch releases, and the plan then asks for a downgrade."
  advice    = "give only the first two numbers where the engine allows it, or set `auto_minor_version_upgrade = false`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/14705"
}
