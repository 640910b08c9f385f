terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "aws" {
  skip_credentials_validation = true
  skip_metadata_api_check     = true
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_security_group" "first" {
  name   = "first"
  vpc_id = aws_vpc.main.id
}

resource "aws_security_group" "second" {
  name   = "second"
  vpc_id = aws_vpc.main.id
}

resource "aws_subnet" "first" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.1.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_subnet" "second" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.2.0/24"
  availability_zone = "us-east-1b"
}

resource "aws_route_table" "first" {
  vpc_id = aws_vpc.main.id
}

resource "aws_route_table" "second" {
  vpc_id = aws_vpc.main.id
}

resource "aws_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
}

resource "aws_security_group" "noisy_ingress" {
  name   = "noisy-ingress"
  vpc_id = aws_vpc.main.id

  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.1.0.0/16"]
  }
}

resource "aws_vpc_security_group_ingress_rule" "rival_ingress" {
  security_group_id = aws_security_group.noisy_ingress.id
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.2.0.0/16"
}

resource "aws_security_group" "quiet_ingress" {
  name   = "quiet-ingress"
  vpc_id = aws_vpc.main.id

  egress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.1.0.0/16"]
  }
}

resource "aws_vpc_security_group_ingress_rule" "quiet_ingress_too" {
  security_group_id = aws_security_group.quiet_ingress.id
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.2.0.0/16"
}

resource "aws_security_group" "noisy_empty_ingress" {
  name    = "noisy-empty-ingress"
  vpc_id  = aws_vpc.main.id
  ingress = []
}

resource "aws_security_group_rule" "rival_empty_ingress" {
  type              = "ingress"
  security_group_id = aws_security_group.noisy_empty_ingress.id
  from_port         = 443
  to_port           = 443
  protocol          = "tcp"
  cidr_blocks       = ["10.2.0.0/16"]
}

resource "aws_security_group" "quiet_empty_ingress" {
  name   = "quiet-empty-ingress"
  vpc_id = aws_vpc.main.id
}

resource "aws_security_group_rule" "quiet_empty_ingress_too" {
  type              = "ingress"
  security_group_id = aws_security_group.quiet_empty_ingress.id
  from_port         = 443
  to_port           = 443
  protocol          = "tcp"
  cidr_blocks       = ["10.2.0.0/16"]
}

resource "aws_security_group" "noisy_peerless_ingress" {
  name   = "noisy-peerless-ingress"
  vpc_id = aws_vpc.main.id

  ingress {
    from_port = 443
    to_port   = 443
    protocol  = "tcp"
  }
}

resource "aws_security_group" "quiet_peerless_ingress" {
  name   = "quiet-peerless-ingress"
  vpc_id = aws_vpc.main.id

  ingress {
    from_port = 443
    to_port   = 443
    protocol  = "tcp"
    self      = true
  }
}

resource "aws_security_group" "for_noisy_exclusive_ingress" {
  name   = "noisy-exclusive-ingress"
  vpc_id = aws_vpc.main.id
}

resource "aws_vpc_security_group_ingress_rule" "rival_exclusive_ingress" {
  security_group_id = aws_security_group.for_noisy_exclusive_ingress.id
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.2.0.0/16"

  depends_on = [aws_vpc_security_group_rules_exclusive.noisy_exclusive_ingress]
}

resource "aws_vpc_security_group_rules_exclusive" "noisy_exclusive_ingress" {
  security_group_id = aws_security_group.for_noisy_exclusive_ingress.id
  ingress_rule_ids  = []
  egress_rule_ids   = []
}

resource "aws_security_group" "for_quiet_exclusive_ingress" {
  name   = "quiet-exclusive-ingress"
  vpc_id = aws_vpc.main.id
}

resource "aws_vpc_security_group_ingress_rule" "quiet_exclusive_ingress_too" {
  security_group_id = aws_security_group.for_quiet_exclusive_ingress.id
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.2.0.0/16"
}

resource "aws_vpc_security_group_rules_exclusive" "quiet_exclusive_ingress" {
  security_group_id = aws_security_group.for_quiet_exclusive_ingress.id
  ingress_rule_ids  = [aws_vpc_security_group_ingress_rule.quiet_exclusive_ingress_too.id]
  egress_rule_ids   = []
}

resource "aws_network_acl" "noisy_acl_ingress" {
  vpc_id = aws_vpc.main.id

  ingress {
    rule_no    = 100
    action     = "allow"
    from_port  = 443
    to_port    = 443
    protocol   = "tcp"
    cidr_block = "10.1.0.0/16"
  }
}

resource "aws_network_acl_rule" "rival_acl_ingress" {
  network_acl_id = aws_network_acl.noisy_acl_ingress.id
  egress         = false
  rule_number    = 200
  rule_action    = "allow"
  from_port      = 443
  to_port        = 443
  protocol       = "tcp"
  cidr_block     = "10.2.0.0/16"
}

resource "aws_network_acl" "quiet_acl_ingress" {
  vpc_id = aws_vpc.main.id

  egress {
    rule_no    = 100
    action     = "allow"
    from_port  = 443
    to_port    = 443
    protocol   = "tcp"
    cidr_block = "10.1.0.0/16"
  }
}

resource "aws_network_acl_rule" "quiet_acl_ingress_too" {
  network_acl_id = aws_network_acl.quiet_acl_ingress.id
  egress         = false
  rule_number    = 200
  rule_action    = "allow"
  from_port      = 443
  to_port        = 443
  protocol       = "tcp"
  cidr_block     = "10.2.0.0/16"
}

resource "aws_vpc" "for_noisy_default_acl_ingress" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_default_network_acl" "noisy_default_acl_ingress" {
  default_network_acl_id = aws_vpc.for_noisy_default_acl_ingress.default_network_acl_id
}

resource "aws_network_acl_rule" "rival_default_acl_ingress" {
  network_acl_id = aws_default_network_acl.noisy_default_acl_ingress.id
  egress         = false
  rule_number    = 200
  rule_action    = "allow"
  from_port      = 443
  to_port        = 443
  protocol       = "tcp"
  cidr_block     = "10.2.0.0/16"
}

resource "aws_vpc" "for_quiet_default_acl_ingress" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_default_network_acl" "quiet_default_acl_ingress" {
  default_network_acl_id = aws_vpc.for_quiet_default_acl_ingress.default_network_acl_id

  lifecycle {
    ignore_changes = [ingress]
  }
}

resource "aws_network_acl_rule" "quiet_default_acl_ingress_too" {
  network_acl_id = aws_default_network_acl.quiet_default_acl_ingress.id
  egress         = false
  rule_number    = 200
  rule_action    = "allow"
  from_port      = 443
  to_port        = 443
  protocol       = "tcp"
  cidr_block     = "10.2.0.0/16"
}

resource "aws_security_group" "noisy_egress" {
  name   = "noisy-egress"
  vpc_id = aws_vpc.main.id

  egress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.1.0.0/16"]
  }
}

resource "aws_vpc_security_group_egress_rule" "rival_egress" {
  security_group_id = aws_security_group.noisy_egress.id
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.2.0.0/16"
}

resource "aws_security_group" "quiet_egress" {
  name   = "quiet-egress"
  vpc_id = aws_vpc.main.id

  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.1.0.0/16"]
  }
}

resource "aws_vpc_security_group_egress_rule" "quiet_egress_too" {
  security_group_id = aws_security_group.quiet_egress.id
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.2.0.0/16"
}

resource "aws_security_group" "noisy_empty_egress" {
  name   = "noisy-empty-egress"
  vpc_id = aws_vpc.main.id
  egress = []
}

resource "aws_security_group_rule" "rival_empty_egress" {
  type              = "egress"
  security_group_id = aws_security_group.noisy_empty_egress.id
  from_port         = 443
  to_port           = 443
  protocol          = "tcp"
  cidr_blocks       = ["10.2.0.0/16"]
}

resource "aws_security_group" "quiet_empty_egress" {
  name   = "quiet-empty-egress"
  vpc_id = aws_vpc.main.id
}

resource "aws_security_group_rule" "quiet_empty_egress_too" {
  type              = "egress"
  security_group_id = aws_security_group.quiet_empty_egress.id
  from_port         = 443
  to_port           = 443
  protocol          = "tcp"
  cidr_blocks       = ["10.2.0.0/16"]
}

resource "aws_security_group" "noisy_peerless_egress" {
  name   = "noisy-peerless-egress"
  vpc_id = aws_vpc.main.id

  egress {
    from_port = 443
    to_port   = 443
    protocol  = "tcp"
  }
}

resource "aws_security_group" "quiet_peerless_egress" {
  name   = "quiet-peerless-egress"
  vpc_id = aws_vpc.main.id

  egress {
    from_port = 443
    to_port   = 443
    protocol  = "tcp"
    self      = true
  }
}

resource "aws_security_group" "for_noisy_exclusive_egress" {
  name   = "noisy-exclusive-egress"
  vpc_id = aws_vpc.main.id
}

resource "aws_vpc_security_group_egress_rule" "rival_exclusive_egress" {
  security_group_id = aws_security_group.for_noisy_exclusive_egress.id
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.2.0.0/16"

  depends_on = [aws_vpc_security_group_rules_exclusive.noisy_exclusive_egress]
}

resource "aws_vpc_security_group_rules_exclusive" "noisy_exclusive_egress" {
  security_group_id = aws_security_group.for_noisy_exclusive_egress.id
  egress_rule_ids   = []
  ingress_rule_ids  = []
}

resource "aws_security_group" "for_quiet_exclusive_egress" {
  name   = "quiet-exclusive-egress"
  vpc_id = aws_vpc.main.id
}

resource "aws_vpc_security_group_egress_rule" "quiet_exclusive_egress_too" {
  security_group_id = aws_security_group.for_quiet_exclusive_egress.id
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.2.0.0/16"
}

resource "aws_vpc_security_group_rules_exclusive" "quiet_exclusive_egress" {
  security_group_id = aws_security_group.for_quiet_exclusive_egress.id
  egress_rule_ids   = [aws_vpc_security_group_egress_rule.quiet_exclusive_egress_too.id]
  ingress_rule_ids  = []
}

resource "aws_network_acl" "noisy_acl_egress" {
  vpc_id = aws_vpc.main.id

  egress {
    rule_no    = 100
    action     = "allow"
    from_port  = 443
    to_port    = 443
    protocol   = "tcp"
    cidr_block = "10.1.0.0/16"
  }
}

resource "aws_network_acl_rule" "rival_acl_egress" {
  network_acl_id = aws_network_acl.noisy_acl_egress.id
  egress         = true
  rule_number    = 200
  rule_action    = "allow"
  from_port      = 443
  to_port        = 443
  protocol       = "tcp"
  cidr_block     = "10.2.0.0/16"
}

resource "aws_network_acl" "quiet_acl_egress" {
  vpc_id = aws_vpc.main.id

  ingress {
    rule_no    = 100
    action     = "allow"
    from_port  = 443
    to_port    = 443
    protocol   = "tcp"
    cidr_block = "10.1.0.0/16"
  }
}

resource "aws_network_acl_rule" "quiet_acl_egress_too" {
  network_acl_id = aws_network_acl.quiet_acl_egress.id
  egress         = true
  rule_number    = 200
  rule_action    = "allow"
  from_port      = 443
  to_port        = 443
  protocol       = "tcp"
  cidr_block     = "10.2.0.0/16"
}

resource "aws_vpc" "for_noisy_default_acl_egress" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_default_network_acl" "noisy_default_acl_egress" {
  default_network_acl_id = aws_vpc.for_noisy_default_acl_egress.default_network_acl_id
}

resource "aws_network_acl_rule" "rival_default_acl_egress" {
  network_acl_id = aws_default_network_acl.noisy_default_acl_egress.id
  egress         = true
  rule_number    = 200
  rule_action    = "allow"
  from_port      = 443
  to_port        = 443
  protocol       = "tcp"
  cidr_block     = "10.2.0.0/16"
}

resource "aws_vpc" "for_quiet_default_acl_egress" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_default_network_acl" "quiet_default_acl_egress" {
  default_network_acl_id = aws_vpc.for_quiet_default_acl_egress.default_network_acl_id

  lifecycle {
    ignore_changes = [egress]
  }
}

resource "aws_network_acl_rule" "quiet_default_acl_egress_too" {
  network_acl_id = aws_default_network_acl.quiet_default_acl_egress.id
  egress         = true
  rule_number    = 200
  rule_action    = "allow"
  from_port      = 443
  to_port        = 443
  protocol       = "tcp"
  cidr_block     = "10.2.0.0/16"
}

resource "aws_network_interface" "noisy_interface" {
  subnet_id       = aws_subnet.first.id
  security_groups = [aws_security_group.first.id]
}

resource "aws_network_interface_sg_attachment" "rival_interface" {
  network_interface_id = aws_network_interface.noisy_interface.id
  security_group_id    = aws_security_group.second.id
}

resource "aws_network_interface" "quiet_interface" {
  subnet_id = aws_subnet.first.id
}

resource "aws_network_interface_sg_attachment" "quiet_interface_too" {
  network_interface_id = aws_network_interface.quiet_interface.id
  security_group_id    = aws_security_group.second.id
}

resource "aws_subnet" "for_noisy_acl_subnets" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.3.0/24"
}

resource "aws_network_acl" "noisy_acl_subnets" {
  vpc_id     = aws_vpc.main.id
  subnet_ids = []
}

resource "aws_network_acl_association" "rival_acl_subnets" {
  network_acl_id = aws_network_acl.noisy_acl_subnets.id
  subnet_id      = aws_subnet.for_noisy_acl_subnets.id
}

resource "aws_subnet" "for_quiet_acl_subnets" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.4.0/24"
}

resource "aws_network_acl" "quiet_acl_subnets" {
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl_association" "quiet_acl_subnets_too" {
  network_acl_id = aws_network_acl.quiet_acl_subnets.id
  subnet_id      = aws_subnet.for_quiet_acl_subnets.id
}

resource "aws_vpc" "for_noisy_default_acl_subnets" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "for_noisy_default_acl_subnets" {
  vpc_id     = aws_vpc.for_noisy_default_acl_subnets.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_default_network_acl" "noisy_default_acl_subnets" {
  default_network_acl_id = aws_vpc.for_noisy_default_acl_subnets.default_network_acl_id
}

resource "aws_network_acl_association" "rival_default_acl_subnets" {
  network_acl_id = aws_default_network_acl.noisy_default_acl_subnets.id
  subnet_id      = aws_subnet.for_noisy_default_acl_subnets.id
}

resource "aws_vpc" "for_quiet_default_acl_subnets" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "for_quiet_default_acl_subnets" {
  vpc_id     = aws_vpc.for_quiet_default_acl_subnets.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_default_network_acl" "quiet_default_acl_subnets" {
  default_network_acl_id = aws_vpc.for_quiet_default_acl_subnets.default_network_acl_id
  subnet_ids             = [aws_subnet.for_quiet_default_acl_subnets.id]
}

resource "aws_network_acl_association" "quiet_default_acl_subnets_too" {
  network_acl_id = aws_default_network_acl.quiet_default_acl_subnets.id
  subnet_id      = aws_subnet.for_quiet_default_acl_subnets.id
}

resource "aws_route_table" "noisy_routes" {
  vpc_id = aws_vpc.main.id

  route {
    cidr_block = "10.1.0.0/16"
    gateway_id = aws_internet_gateway.main.id
  }
}

resource "aws_route" "rival_routes" {
  route_table_id         = aws_route_table.noisy_routes.id
  destination_cidr_block = "10.2.0.0/16"
  gateway_id             = aws_internet_gateway.main.id
}

resource "aws_route_table" "quiet_routes" {
  vpc_id = aws_vpc.main.id
}

resource "aws_route" "quiet_routes_too" {
  route_table_id         = aws_route_table.quiet_routes.id
  destination_cidr_block = "10.2.0.0/16"
  gateway_id             = aws_internet_gateway.main.id
}

resource "aws_vpc" "for_noisy_default_routes" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_internet_gateway" "for_noisy_default_routes" {
  vpc_id = aws_vpc.for_noisy_default_routes.id
}

resource "aws_default_route_table" "noisy_default_routes" {
  default_route_table_id = aws_vpc.for_noisy_default_routes.default_route_table_id
  route                  = []
}

resource "aws_route" "rival_default_routes" {
  route_table_id         = aws_vpc.for_noisy_default_routes.default_route_table_id
  destination_cidr_block = "10.2.0.0/16"
  gateway_id             = aws_internet_gateway.for_noisy_default_routes.id

  depends_on = [aws_default_route_table.noisy_default_routes]
}

resource "aws_vpc" "for_quiet_default_routes" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_internet_gateway" "for_quiet_default_routes" {
  vpc_id = aws_vpc.for_quiet_default_routes.id
}

resource "aws_default_route_table" "quiet_default_routes" {
  default_route_table_id = aws_vpc.for_quiet_default_routes.default_route_table_id
}

resource "aws_route" "quiet_default_routes_too" {
  route_table_id         = aws_vpc.for_quiet_default_routes.default_route_table_id
  destination_cidr_block = "10.2.0.0/16"
  gateway_id             = aws_internet_gateway.for_quiet_default_routes.id

  depends_on = [aws_default_route_table.quiet_default_routes]
}

resource "aws_vpc" "for_noisy_main_table" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_route_table" "for_noisy_main_table" {
  vpc_id = aws_vpc.for_noisy_main_table.id
}

resource "aws_route_table" "for_noisy_main_table_late" {
  vpc_id = aws_vpc.for_noisy_main_table.id
}

resource "aws_main_route_table_association" "noisy_main_table" {
  vpc_id         = aws_vpc.for_noisy_main_table.id
  route_table_id = aws_route_table.for_noisy_main_table.id
}

resource "aws_main_route_table_association" "rival_main_table" {
  vpc_id         = aws_vpc.for_noisy_main_table.id
  route_table_id = aws_route_table.for_noisy_main_table_late.id

  depends_on = [aws_main_route_table_association.noisy_main_table]
}

resource "aws_vpc" "for_quiet_main_table" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_route_table" "for_quiet_main_table" {
  vpc_id = aws_vpc.for_quiet_main_table.id
}

resource "aws_main_route_table_association" "quiet_main_table" {
  vpc_id         = aws_vpc.for_quiet_main_table.id
  route_table_id = aws_route_table.for_quiet_main_table.id
}

resource "aws_vpc_endpoint" "noisy_endpoint_tables" {
  vpc_id          = aws_vpc.main.id
  service_name    = "com.amazonaws.us-east-1.dynamodb"
  route_table_ids = [aws_route_table.first.id]
}

resource "aws_vpc_endpoint_route_table_association" "rival_endpoint_tables" {
  vpc_endpoint_id = aws_vpc_endpoint.noisy_endpoint_tables.id
  route_table_id  = aws_route_table.second.id
}

resource "aws_vpc_endpoint" "quiet_endpoint_tables" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.us-east-1.dynamodb"
}

resource "aws_vpc_endpoint_route_table_association" "quiet_endpoint_tables_too" {
  vpc_endpoint_id = aws_vpc_endpoint.quiet_endpoint_tables.id
  route_table_id  = aws_route_table.second.id
}

resource "aws_vpc_endpoint" "noisy_endpoint_groups" {
  vpc_id             = aws_vpc.main.id
  service_name       = "com.amazonaws.us-east-1.sqs"
  vpc_endpoint_type  = "Interface"
  security_group_ids = [aws_security_group.first.id]
}

resource "aws_vpc_endpoint_security_group_association" "rival_endpoint_groups" {
  vpc_endpoint_id   = aws_vpc_endpoint.noisy_endpoint_groups.id
  security_group_id = aws_security_group.second.id
}

resource "aws_vpc_endpoint" "quiet_endpoint_groups" {
  vpc_id            = aws_vpc.main.id
  service_name      = "com.amazonaws.us-east-1.sqs"
  vpc_endpoint_type = "Interface"
}

resource "aws_vpc_endpoint_security_group_association" "quiet_endpoint_groups_too" {
  vpc_endpoint_id   = aws_vpc_endpoint.quiet_endpoint_groups.id
  security_group_id = aws_security_group.second.id
}

resource "aws_vpc_dhcp_options" "first" {
  domain_name = "first.example"
}

resource "aws_vpc_dhcp_options" "second" {
  domain_name = "second.example"
}

resource "aws_vpc" "for_noisy_dhcp" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_vpc_dhcp_options_association" "noisy_dhcp" {
  vpc_id          = aws_vpc.for_noisy_dhcp.id
  dhcp_options_id = aws_vpc_dhcp_options.first.id
}

resource "aws_vpc_dhcp_options_association" "rival_dhcp" {
  vpc_id          = aws_vpc.for_noisy_dhcp.id
  dhcp_options_id = aws_vpc_dhcp_options.second.id

  depends_on = [aws_vpc_dhcp_options_association.noisy_dhcp]
}

resource "aws_vpc" "for_quiet_dhcp" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_vpc_dhcp_options_association" "quiet_dhcp" {
  vpc_id          = aws_vpc.for_quiet_dhcp.id
  dhcp_options_id = aws_vpc_dhcp_options.first.id
}

resource "aws_vpc" "for_noisy_accepter" {
  cidr_block = "10.9.0.0/16"
}

resource "aws_vpc_peering_connection" "noisy_accepter" {
  vpc_id      = aws_vpc.main.id
  peer_vpc_id = aws_vpc.for_noisy_accepter.id
  auto_accept = true

  accepter {
    allow_remote_vpc_dns_resolution = false
  }
}

resource "aws_vpc_peering_connection_options" "rival_accepter" {
  vpc_peering_connection_id = aws_vpc_peering_connection.noisy_accepter.id

  accepter {
    allow_remote_vpc_dns_resolution = true
  }
}

resource "aws_vpc" "for_quiet_accepter" {
  cidr_block = "10.9.0.0/16"
}

resource "aws_vpc_peering_connection" "quiet_accepter" {
  vpc_id      = aws_vpc.main.id
  peer_vpc_id = aws_vpc.for_quiet_accepter.id
  auto_accept = true
}

resource "aws_vpc_peering_connection_options" "quiet_accepter_too" {
  vpc_peering_connection_id = aws_vpc_peering_connection.quiet_accepter.id

  accepter {
    allow_remote_vpc_dns_resolution = true
  }
}

resource "aws_vpc" "for_noisy_requester" {
  cidr_block = "10.9.0.0/16"
}

resource "aws_vpc_peering_connection" "noisy_requester" {
  vpc_id      = aws_vpc.main.id
  peer_vpc_id = aws_vpc.for_noisy_requester.id
  auto_accept = true

  requester {
    allow_remote_vpc_dns_resolution = false
  }
}

resource "aws_vpc_peering_connection_options" "rival_requester" {
  vpc_peering_connection_id = aws_vpc_peering_connection.noisy_requester.id

  requester {
    allow_remote_vpc_dns_resolution = true
  }
}

resource "aws_vpc" "for_quiet_requester" {
  cidr_block = "10.9.0.0/16"
}

resource "aws_vpc_peering_connection" "quiet_requester" {
  vpc_id      = aws_vpc.main.id
  peer_vpc_id = aws_vpc.for_quiet_requester.id
  auto_accept = true
}

resource "aws_vpc_peering_connection_options" "quiet_requester_too" {
  vpc_peering_connection_id = aws_vpc_peering_connection.quiet_requester.id

  requester {
    allow_remote_vpc_dns_resolution = true
  }
}

resource "aws_vpc" "noisy_tag" {
  cidr_block = "10.201.0.0/16"
  tags       = { Name = "noisy" }
}

resource "aws_ec2_tag" "rival_tag" {
  resource_id = aws_vpc.noisy_tag.id
  key         = "kubernetes.io/cluster/shop"
  value       = "shared"
}

resource "aws_vpc" "quiet_tag" {
  cidr_block = "10.202.0.0/16"
  tags       = { Name = "quiet" }

  lifecycle {
    ignore_changes = [tags["kubernetes.io/cluster/shop"]]
  }
}

resource "aws_ec2_tag" "quiet_tag_too" {
  resource_id = aws_vpc.quiet_tag.id
  key         = "kubernetes.io/cluster/shop"
  value       = "shared"
}
