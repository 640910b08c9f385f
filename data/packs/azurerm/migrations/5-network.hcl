# azurerm 4 to 5: networks, gateways, load balancers and private DNS.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_subnet" {
    manual "service_endpoints" {
      why = "This list is gone. Write one `service_endpoint` block for each element, with the element in `service`."
    }
  }

  data "azurerm_subnet" {
    manual "service_endpoints" {
      why = "This attribute is gone. Use `service_endpoint[*].service`."
    }
  }

  resource "azurerm_virtual_network" {
    manual "subnet.service_endpoints" {
      why = "This list is gone. Write one `service_endpoint` block for each element, with the element in `service`."
    }
  }

  resource "azurerm_virtual_network_gateway" "azurerm_virtual_network_gateway_connection" {
    rename "enable_bgp" { to = "bgp_enabled" }
  }

  data "azurerm_virtual_network_gateway" {
    reference "enable_bgp" { to = "bgp_enabled" }
  }

  data "azurerm_virtual_network_gateway_connection" {
    manual "enable_bgp" {
      why = "This is now `bgp_enabled`, with the same value. Rename it."
    }
  }

  resource "azurerm_local_network_gateway" {
    manual "address_space" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Use `one()` or `tolist()` where an element is picked."
    }
  }

  resource "azurerm_express_route_connection" {
    rename "enable_internet_security" { to = "internet_security_enabled" }
    remove "private_link_fast_path_enabled" {}
  }

  resource "azurerm_network_watcher_flow_log" {
    rename "network_security_group_id" { to = "target_resource_id" }
  }

  resource "azurerm_private_link_service" {
    rename "enable_proxy_protocol" { to = "proxy_protocol_enabled" }
  }

  data "azurerm_private_link_service" {
    reference "enable_proxy_protocol" { to = "proxy_protocol_enabled" }
  }

  resource "azurerm_lb" {
    # Version 4 accepts these at the top level and never reads them. The ones in `frontend_ip_configuration` stay.
    remove "subnet_id" "public_ip_address_id" {
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.0/internal/services/loadbalancer/lb_resource.go"
    }
  }

  resource "azurerm_lb_rule" "azurerm_lb_nat_rule" {
    rename "enable_floating_ip" { to = "floating_ip_enabled" }
    rename "enable_tcp_reset" { to = "tcp_reset_enabled" }
  }

  resource "azurerm_lb_outbound_rule" {
    rename "enable_tcp_reset" { to = "tcp_reset_enabled" }
  }

  data "azurerm_lb_rule" {
    reference "enable_floating_ip" { to = "floating_ip_enabled" }
    reference "enable_tcp_reset" { to = "tcp_reset_enabled" }
  }

  data "azurerm_lb_outbound_rule" {
    reference "enable_tcp_reset" { to = "tcp_reset_enabled" }
  }

  resource "azurerm_application_gateway" {
    rename "enable_http2" { to = "http2_enabled" }
    rename "ssl_profile.verify_client_cert_issuer_dn" { to = "ssl_profile.verify_client_certificate_issuer_dn" }
    manual "authentication_certificate" "backend_http_settings.authentication_certificate" {
      why = "Authentication certificates served only v1 gateways and are gone. On a v2 gateway, use `trusted_root_certificate` and `trusted_root_certificate_names`."
    }
  }

  data "azurerm_application_gateway" {
    manual "authentication_certificate" "backend_http_settings.authentication_certificate" {
      why = "This attribute is gone and has no successor. Delete what uses it."
    }
  }

  resource "azurerm_web_application_firewall_policy" {
    # The guide gives true as the new default, but the source has none and sends false.
    note "policy_settings.file_upload_enforcement" {
      unset    = true
      why      = "Left out, this now means false and no longer keeps what Azure has. If the live value differs, write it here."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/web_application_firewall_policy_resource.go"
    }
  }

  resource "azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack" "azurerm_palo_alto_next_generation_firewall_virtual_hub_panorama" {
    default "plan_id" { value = "panw-cloud-ngfw-payg" }
  }

  resource "azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack" "azurerm_palo_alto_next_generation_firewall_virtual_network_panorama" {
    default "plan_id" { value = "panw-cloud-ngfw-payg" }
  }

  resource "azurerm_private_dns_a_record" "azurerm_private_dns_aaaa_record" "azurerm_private_dns_cname_record" {
    manual "zone_name" "resource_group_name" {
      why = "The zone is now given by its id. Replace `zone_name` and `resource_group_name` with `private_dns_zone_id`."
    }
  }

  resource "azurerm_private_dns_mx_record" "azurerm_private_dns_ptr_record" "azurerm_private_dns_srv_record" "azurerm_private_dns_txt_record" {
    manual "zone_name" "resource_group_name" {
      why = "The zone is now given by its id. Replace `zone_name` and `resource_group_name` with `private_dns_zone_id`."
    }
  }

  resource "azurerm_private_dns_zone_virtual_network_link" {
    manual "private_dns_zone_name" "resource_group_name" {
      why = "The zone is now given by its id. Replace `private_dns_zone_name` and `resource_group_name` with `private_dns_zone_id`."
    }
  }
}
