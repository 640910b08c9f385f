terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }

    # This release lies before the first table, so nothing says that it has the same defaults.
    azurerm = { source = "hashicorp/azurerm", version = "3.10.0" }
  }
}

variable "days" {
  default = 0
}

resource "aws_subnet" "noisy_generated" {
  availability_zone               = "us-east-1a"
  availability_zone_id            = "use1-az6"
  cidr_block                      = "10.0.1.0/24"
  customer_owned_ipv4_pool        = ""
  enable_dns64                    = false
  enable_lni_at_device_index      = 0
  map_customer_owned_ip_on_launch = false
  outpost_arn                     = null
  tags                            = {}
  tags_all                        = {}
  vpc_id                          = "vpc-0123"
}

resource "aws_instance" "noisy_in_a_block" {
  ami           = "ami-0123"
  instance_type = "t3.micro"

  root_block_device {
    delete_on_termination = true
    volume_size           = 8
  }
}

resource "aws_lb_target_group" "noisy_hollow_block" {
  name = "app"

  target_failover {
    on_deregistration = null
    on_unhealthy      = null
  }
}

resource "aws_sqs_queue" "quiet_not_the_default" {
  visibility_timeout_seconds = 31
}

resource "aws_cloudwatch_log_group" "quiet_from_a_variable" {
  retention_in_days = var.days
}

# No rules is another thing than rules that others may add.
resource "aws_security_group" "quiet_empty_and_meant" {
  egress = []
}

resource "azurerm_subnet" "quiet_old_release" {
  name                                          = "a"
  resource_group_name                           = "a"
  virtual_network_name                          = "a"
  address_prefixes                              = ["10.0.0.0/24"]
  private_link_service_network_policies_enabled = true
}

resource "azurerm_public_ip" "quiet_old_default" {
  name                    = "a"
  resource_group_name     = "a"
  location                = "westeurope"
  allocation_method       = "Static"
  idle_timeout_in_minutes = 4
}
