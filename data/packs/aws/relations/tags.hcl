format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = [
    "aws_customer_gateway",
    "aws_ebs_volume",
    "aws_ec2_transit_gateway",
    "aws_ec2_transit_gateway_route_table",
    "aws_ec2_transit_gateway_vpc_attachment",
    "aws_eip",
    "aws_instance",
    "aws_internet_gateway",
    "aws_launch_template",
    "aws_nat_gateway",
    "aws_network_acl",
    "aws_network_interface",
    "aws_route_table",
    "aws_security_group",
    "aws_subnet",
    "aws_vpc",
    "aws_vpc_endpoint",
    "aws_vpn_connection",
    "aws_vpn_gateway",
  ]
  paths                = ["tags"]
  state                = "any"
  unless_provider_sets = ["ignore_tags"]
  why                  = "An EC2 resource owns all its tags, so it removes the one that `aws_ec2_tag` adds."
  advice               = "move the tag into `tags`, or ignore that key"
  known                = "run"
  evidence             = "https://github.com/hashicorp/terraform-provider-aws/blob/1997e57c9db9c44431d1b6bb08be1a283e27b6d8/website/docs/r/ec2_tag.html.markdown"

  other {
    resources  = ["aws_ec2_tag"]
    names_it   = "resource_id"
    attributes = ["id"]
    key        = "key"
  }
}
