format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_security_group", "aws_default_security_group"]
  paths     = ["ingress"]
  why       = "Inline `ingress`, even an empty list, claims all of the group's ingress rules, so it removes those that other resources add."
  advice    = "make every ingress rule a resource of its own, or move them all into the group"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/6608"

  other {
    resources = ["aws_security_group_rule"]
    when      = { type = "ingress" }
    names_it  = "security_group_id"
  }

  other {
    resources = ["aws_vpc_security_group_ingress_rule"]
    names_it  = "security_group_id"
  }
}

relation "not-stored" {
  resources = ["aws_security_group", "aws_default_security_group"]
  each      = "ingress[*]"
  paths     = [""]
  unique    = ["protocol", "from_port", "to_port"]
  lacks = {
    "cidr_blocks[*]"      = ".+"
    "ipv6_cidr_blocks[*]" = ".+"
    "prefix_list_ids[*]"  = ".+"
    "security_groups[*]"  = ".+"
    self                  = "true"
  }
  why      = "EC2 stores nothing for an ingress rule that has no source, so each plan adds it again."
  advice   = "name a source, or delete the rule"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform/issues/17792"
}

relation "two-owners" {
  resources = ["aws_vpc_security_group_rules_exclusive"]
  paths     = ["ingress_rule_ids"]
  lacks     = { "ingress_rule_ids[*]" = ".+" }
  why       = "An empty `ingress_rule_ids` revokes every ingress rule of the group, and another block keeps creating one."
  advice    = "give each ingress rule a resource of its own, and list its id here"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/207fa3613e1abc74f22e0a9d810245597f4dce02/website/docs/r/vpc_security_group_rules_exclusive.html.markdown"

  other {
    resources = ["aws_vpc_security_group_ingress_rule"]
    same      = ["security_group_id"]
  }

  other {
    resources = ["aws_security_group_rule"]
    when      = { type = "ingress" }
    same      = ["security_group_id"]
  }

  other {
    resources = ["aws_security_group"]
    has       = { "ingress[*].protocol" = ".+" }
    named_in  = "security_group_id"
  }
}

relation "two-owners" {
  resources = ["aws_security_group", "aws_default_security_group"]
  paths     = ["egress"]
  why       = "Inline `egress`, even an empty list, claims all of the group's egress rules, so it removes those that other resources add."
  advice    = "make every egress rule a resource of its own, or move them all into the group"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/6608"

  other {
    resources = ["aws_security_group_rule"]
    when      = { type = "egress" }
    names_it  = "security_group_id"
  }

  other {
    resources = ["aws_vpc_security_group_egress_rule"]
    names_it  = "security_group_id"
  }
}

relation "not-stored" {
  resources = ["aws_security_group", "aws_default_security_group"]
  each      = "egress[*]"
  paths     = [""]
  unique    = ["protocol", "from_port", "to_port"]
  lacks = {
    "cidr_blocks[*]"      = ".+"
    "ipv6_cidr_blocks[*]" = ".+"
    "prefix_list_ids[*]"  = ".+"
    "security_groups[*]"  = ".+"
    self                  = "true"
  }
  why      = "EC2 stores nothing for an egress rule that has no destination, so each plan adds it again."
  advice   = "name a destination, or delete the rule"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform/issues/17792"
}

relation "two-owners" {
  resources = ["aws_vpc_security_group_rules_exclusive"]
  paths     = ["egress_rule_ids"]
  lacks     = { "egress_rule_ids[*]" = ".+" }
  why       = "An empty `egress_rule_ids` revokes every egress rule of the group, and another block keeps creating one."
  advice    = "give each egress rule a resource of its own, and list its id here"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/207fa3613e1abc74f22e0a9d810245597f4dce02/website/docs/r/vpc_security_group_rules_exclusive.html.markdown"

  other {
    resources = ["aws_vpc_security_group_egress_rule"]
    same      = ["security_group_id"]
  }

  other {
    resources = ["aws_security_group_rule"]
    when      = { type = "egress" }
    same      = ["security_group_id"]
  }

  other {
    resources = ["aws_security_group"]
    has       = { "egress[*].protocol" = ".+" }
    named_in  = "security_group_id"
  }
}

relation "two-owners" {
  resources = ["aws_network_interface"]
  paths     = ["security_groups"]
  why       = "`security_groups` is the interface's whole list, so it detaches a group that an attachment adds."
  advice    = "list the group here and delete the attachment, or attach every group that way"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0c7a09fd7c88d3dfc403748e28d0fd01e885c52b/website/docs/r/network_interface_sg_attachment.html.markdown"

  other {
    resources = ["aws_network_interface_sg_attachment"]
    names_it  = "network_interface_id"
    differs   = { security_groups = "security_group_id" }
  }
}

relation "two-owners" {
  resources = ["aws_network_acl"]
  paths     = ["ingress"]
  why       = "A network ACL with inline `ingress` deletes every ingress entry that it does not list."
  advice    = "keep the ingress entries either all inline or all in `aws_network_acl_rule`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1db0212bb7dea4fe9aeb25c290b3a31c5c825f98/website/docs/r/network_acl.html.markdown"

  other {
    resources = ["aws_network_acl_rule"]
    unless    = { egress = "true" }
    names_it  = "network_acl_id"
  }
}

relation "two-owners" {
  resources = ["aws_default_network_acl"]
  paths     = ["ingress"]
  state     = "any"
  why       = "The default network ACL owns all ingress entries even when it lists none, so it deletes a standalone one."
  advice    = "move the entry into this resource"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0832dc0b9514efdffa777ac96eaebb9930456be8/website/docs/r/default_network_acl.html.markdown"

  other {
    resources = ["aws_network_acl_rule"]
    unless    = { egress = "true" }
    names_it  = "network_acl_id"
  }

  other {
    resources = ["aws_network_acl_rule"]
    unless    = { egress = "true" }
    same      = { default_network_acl_id = "network_acl_id" }
  }
}

relation "two-owners" {
  resources = ["aws_network_acl"]
  paths     = ["egress"]
  why       = "A network ACL with inline `egress` deletes every egress entry that it does not list."
  advice    = "keep the egress entries either all inline or all in `aws_network_acl_rule`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1db0212bb7dea4fe9aeb25c290b3a31c5c825f98/website/docs/r/network_acl.html.markdown"

  other {
    resources = ["aws_network_acl_rule"]
    when      = { egress = "true" }
    names_it  = "network_acl_id"
  }
}

relation "two-owners" {
  resources = ["aws_default_network_acl"]
  paths     = ["egress"]
  state     = "any"
  why       = "The default network ACL owns all egress entries even when it lists none, so it deletes a standalone one."
  advice    = "move the entry into this resource"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0832dc0b9514efdffa777ac96eaebb9930456be8/website/docs/r/default_network_acl.html.markdown"

  other {
    resources = ["aws_network_acl_rule"]
    when      = { egress = "true" }
    names_it  = "network_acl_id"
  }

  other {
    resources = ["aws_network_acl_rule"]
    when      = { egress = "true" }
    same      = { default_network_acl_id = "network_acl_id" }
  }
}

relation "two-owners" {
  resources = ["aws_network_acl"]
  paths     = ["subnet_ids"]
  why       = "`subnet_ids` is the ACL's whole list, so it sends a subnet that an association adds back to the default ACL."
  advice    = "list the subnet here and delete the association, or associate every subnet that way"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/207fa3613e1abc74f22e0a9d810245597f4dce02/website/docs/r/network_acl_association.html.markdown"

  other {
    resources = ["aws_network_acl_association"]
    names_it  = "network_acl_id"
    differs   = { subnet_ids = "subnet_id" }
  }
}

relation "two-owners" {
  resources = ["aws_default_network_acl"]
  paths     = ["subnet_ids"]
  state     = "any"
  why       = "The default network ACL reads back every subnet that uses it, and plans to drop those that `subnet_ids` leaves out."
  advice    = "list the subnet here, or ignore `subnet_ids`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0832dc0b9514efdffa777ac96eaebb9930456be8/website/docs/r/default_network_acl.html.markdown"

  other {
    resources = ["aws_network_acl_association"]
    names_it  = "network_acl_id"
    differs   = { subnet_ids = "subnet_id" }
  }
}
