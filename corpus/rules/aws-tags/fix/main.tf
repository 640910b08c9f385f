resource "aws_subnet" "noisy_tags" {
  for_each = toset(["a", "b"])
  tags     = { Name = each.key }

  lifecycle {
    ignore_changes = [tags["kubernetes.io/role/elb"]]
  }
}

resource "aws_ec2_tag" "for_noisy_tags" {
  for_each    = aws_subnet.noisy_tags
  resource_id = each.value.id
  key         = "kubernetes.io/role/elb"
  value       = "1"
}

# The tag is on the route table that comes with the VPC.
resource "aws_vpc" "quiet_other_object" {}

resource "aws_ec2_tag" "for_quiet_other_object" {
  resource_id = aws_vpc.quiet_other_object.default_route_table_id
  key         = "Name"
  value       = "default"
}

provider "aws" {
  alias = "ignoring"

  ignore_tags {
    key_prefixes = ["kubernetes.io/"]
  }
}

resource "aws_vpc" "quiet_ignored_by_provider" {
  provider = aws.ignoring
}

resource "aws_ec2_tag" "for_quiet_ignored_by_provider" {
  provider    = aws.ignoring
  resource_id = aws_vpc.quiet_ignored_by_provider.id
  key         = "kubernetes.io/cluster/shop"
  value       = "shared"
}
