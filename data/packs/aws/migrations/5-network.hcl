# aws 4 to 5: networks, load balancers and API Gateway.
# Security groups and addresses outside a VPC need no step, since none has outlived EC2-Classic.

format  = 1
sources = ["hashicorp/aws"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/cf853ecebc6a49beac7945cb1d9c04f7d231fe87/website/docs/guides/version-5-upgrade.html.markdown"

  resource "aws_vpc" "aws_default_vpc" {
    remove "enable_classiclink" "enable_classiclink_dns_support" {
      why = "ClassicLink is retired, so nothing takes its place. Delete what reads this."
    }
  }

  resource "aws_vpc_peering_connection" "aws_vpc_peering_connection_accepter" "aws_vpc_peering_connection_options" {
    remove "accepter.allow_classic_link_to_remote_vpc" "accepter.allow_vpc_to_remote_classic_link" {
      why = "ClassicLink is retired, so nothing takes its place. Delete what reads this."
    }
    remove "requester.allow_classic_link_to_remote_vpc" "requester.allow_vpc_to_remote_classic_link" {
      why = "ClassicLink is retired, so nothing takes its place. Delete what reads this."
    }
  }

  data "aws_vpc_peering_connection" {
    note "accepter" "requester" {
      on  = "reference"
      why = "This map has lost its two ClassicLink keys. Delete what reads them."
    }
  }

  data "aws_subnet_ids" {
    manual {
      why = "This type is gone. Use `aws_subnets` with a \"vpc-id\" filter; its `ids` is a list, so `for_each` needs `toset()`."
    }
  }

  data "aws_vpc_ipam_pools" {
    manual "ipam_pools.ipam_pool_id" {
      why = "This is gone. Read the pool's `id`."
    }
  }

  resource "aws_eip" {
    # false sent no domain at all. "standard" would ask for an EC2-Classic address, which the provider now refuses.
    rename "vpc" {
      to       = "domain"
      values   = { true = "vpc", false = null }
      why      = "`vpc` gives way to `domain`. Where it is read, use `domain == \"vpc\"`."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/28a4681c544c4d2fd325028efb5a6bf705656287/internal/service/ec2/ec2_eip.go"
    }
  }

  resource "aws_route" {
    manual "instance_id" {
      on  = "argument"
      why = "A route can no longer name an instance. Set `network_interface_id`, usually to the instance's `primary_network_interface_id`."
    }
  }

  resource "aws_route_table" {
    manual "route.instance_id" {
      why = "A route can no longer name an instance. Set `network_interface_id`, usually to the instance's `primary_network_interface_id`."
    }
  }

  resource "aws_vpc_security_group_egress_rule" "aws_vpc_security_group_ingress_rule" {
    manual "security_group_id" {
      unset = true
      why   = "This is now required. Name the group that holds the rule."
    }
  }

  resource "aws_flow_log" {
    note "log_group_name" {
      why = "Version 5 deprecates this and 6 removes it. Use `log_destination`, which takes the log group's ARN."
    }
  }

  resource "aws_ec2_client_vpn_endpoint" {
    manual "status" {
      why = "This attribute is gone, with no successor. Delete what reads it."
    }
  }

  resource "aws_ec2_client_vpn_network_association" {
    manual "security_groups" {
      why = "Security groups now belong to the endpoint. Use `security_group_ids` and `vpc_id` of `aws_ec2_client_vpn_endpoint`."
    }
    manual "status" {
      why = "This attribute is gone, with no successor. Delete what reads it."
    }
  }

  resource "aws_dx_gateway_association" {
    # Renamed by the next migration, when the old name leaves the state too.
    note "vpn_gateway_id" {
      why = "Version 5 deprecates this for `associated_gateway_id`. If you rename it before version 6, check that the plan keeps the association."
    }
  }

  resource "aws_dx_connection" {
    note "vlan_id" {
      on  = "reference"
      why = "This is now a number. Wrap it in `tostring()` where it is compared with a string."
    }
  }

  data "aws_dx_connection" {
    note "vlan_id" {
      on  = "reference"
      why = "This is now a number. Wrap it in `tostring()` where it is compared with a string."
    }
  }

  resource "aws_networkmanager_core_network" {
    manual "policy_document" {
      why = "The policy is no longer part of the network. Move it to an `aws_networkmanager_core_network_policy_attachment`."
    }
  }

  resource "aws_vpclattice_listener_rule" {
    manual "match.http_match" {
      unset = true
      why   = "A `match` block now needs an `http_match` block. Write one that describes the requests to match."
    }
  }

  data "aws_service_discovery_service" {
    note "tags_all" {
      why = "Version 5 deprecates this and 6 removes it. Use `tags`."
    }
  }

  resource "aws_lb_listener" "aws_alb_listener" {
    remove "timeouts.read" {}
  }

  data "aws_lb_target_group" "aws_alb_target_group" {
    note "deregistration_delay" {
      on  = "reference"
      why = "This is now a string. Wrap it in `tonumber()` where it is compared with a number."
    }
  }

  resource "aws_api_gateway_rest_api" {
    note "minimum_compression_size" {
      on  = "reference"
      why = "This is now a string. Wrap it in `tonumber()` where it is compared with a number."
    }
  }

  data "aws_api_gateway_rest_api" {
    note "minimum_compression_size" {
      on  = "reference"
      why = "This is now a string. Wrap it in `tonumber()` where it is compared with a number."
    }
  }

  resource "aws_api_gateway_stage" {
    manual "canary_settings" {
      without = ["canary_settings.deployment_id"]
      why     = "This block now needs its own `deployment_id`. Name the deployment that the canary serves."
    }
  }
}
