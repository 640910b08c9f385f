# azurerm 4 to 5: CDN and Front Door.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_cdn_endpoint_custom_domain" {
    manual "cdn_managed_https.tls_version" "user_managed_https.tls_version" {
      values = ["None", "TLS10"]
      why    = "TLS below 1.2 is no longer accepted. Check that the clients can use 1.2, then write `TLS12`."
    }
  }

  resource "azurerm_cdn_frontdoor_custom_domain" {
    rename "tls.minimum_tls_version" { to = "tls.minimum_version" }
    manual "tls.minimum_version" {
      values = ["TLS10"]
      why    = "TLS below 1.2 is no longer accepted. Check that the clients can use 1.2, then write `TLS12`."
    }
  }

  data "azurerm_cdn_frontdoor_custom_domain" {
    reference "tls.minimum_tls_version" { to = "tls.minimum_version" }
  }

  resource "azurerm_cdn_frontdoor_security_policy" {
    note "security_policies.firewall.association.domain.cdn_frontdoor_domain_id" {
      on  = "argument"
      why = "This must now be the id of a custom domain or an endpoint, in exact letter case. Check it if it is not taken from that resource."
    }
  }

  resource "azurerm_cdn_frontdoor_rule" {
    manual "behavior_on_match" {
      why = "This is now `behaviour_on_match`, with the same value. Rename it."
    }
    manual "actions.request_header_action" {
      why = "This block is now `modify_request_header`, with `header_action` as `operator` and `value` as `header_value`."
    }
    manual "actions.response_header_action" {
      why = "This block is now `modify_response_header`, with `header_action` as `operator` and `value` as `header_value`."
    }
    manual "actions.route_configuration_override_action" {
      why = "This block is now `route_configuration_override`. Move the origin group and the protocol into its `origin_group` block, and the rest into `caching`, as `behaviour`, `duration`, `compression_enabled`, `query_string_behaviour` and `query_string_parameters`."
    }
    manual "actions.url_redirect_action" {
      why = "This block is now `url_redirect`, with `destination_hostname` as `destination_host_name`. Leave out any argument that was an empty string."
    }
    manual "actions.url_rewrite_action" {
      why      = "This block is now `url_rewrite`, with `destination` as `destination_path` and `preserve_unmatched_path` as `preserve_unmatched_path_enabled`."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/cdn/cdn_frontdoor_rule_resource.go"
    }
    manual "conditions.client_port_condition" {
      why = "This block is now `client_port`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.cookies_condition" {
      why = "This block is now `request_cookies`, with `match_values` as `values` and `cookie_name` as `name`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.host_name_condition" {
      why = "This block is now `host_name`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.http_version_condition" {
      why = "This block is now `http_version`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`; `operator` is now required."
    }
    manual "conditions.is_device_condition" {
      why = "This block is now `device_type`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`; `operator` and `values` are now required."
    }
    manual "conditions.post_args_condition" {
      why = "This block is now `post_argument`, with `match_values` as `values` and `post_args_name` as `name`. In place of `negate_condition`, start `operator` with `Not`; `operator` is now required."
    }
    manual "conditions.query_string_condition" {
      why = "This block is now `query_string`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.remote_address_condition" {
      why = "This block is now `remote_address`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`; `operator` and `values` are now required, and `Any` is refused."
    }
    manual "conditions.request_body_condition" {
      why = "This block is now `request_body`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.request_header_condition" {
      why = "This block is now `request_header`, with `match_values` as `values` and `header_name` as `name`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.request_method_condition" {
      why = "This block is now `request_method`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`; `operator` is now required."
    }
    manual "conditions.request_scheme_condition" {
      why = "This block is now `request_scheme`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`; `operator` is now required."
    }
    manual "conditions.request_uri_condition" {
      why = "This block is now `request_url`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.server_port_condition" {
      why = "This block is now `server_port`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.socket_address_condition" {
      why = "This block is now `socket_address`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`; `operator` is now required, and `Any` is refused."
    }
    manual "conditions.ssl_protocol_condition" {
      why = "This block is now `ssl_protocol`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`; `operator` is now required."
    }
    manual "conditions.url_file_extension_condition" {
      why = "This block is now `request_file_extension`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.url_filename_condition" {
      why = "This block is now `request_filename`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
    manual "conditions.url_path_condition" {
      why = "This block is now `request_path`, with `match_values` as `values`. In place of `negate_condition`, start `operator` with `Not`."
    }
  }
}
