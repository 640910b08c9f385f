# azurerm 3 to 4: monitoring, security, policy and budgets.

format  = 1
sources = ["hashicorp/azurerm"]

migration "4.0.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown"

  resource "azurerm_application_insights" {
    note "daily_data_cap_in_gb" {
      unset = true
      why   = "Left out, this now means 100 and no longer keeps what Azure has. If the live value differs, write it here."
    }
    note "daily_data_cap_notifications_disabled" {
      unset = true
      why   = "Left out, this now means false and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  resource "azurerm_dashboard_grafana" {
    manual "grafana_major_version" {
      unset = true
      why   = "This is now required, and recent 4.x releases refuse its old default of 9. Write the version that the instance runs."
    }
  }

  resource "azurerm_log_analytics_cluster" {
    default "size_gb" { value = 1000 }
  }

  resource "azurerm_log_analytics_workspace" {
    manual "sku" {
      values = ["Free"]
      why    = "`Free` is no longer offered. Choose another SKU, such as `PerGB2018`."
    }
  }

  resource "azurerm_monitor_aad_diagnostic_setting" "azurerm_monitor_diagnostic_setting" {
    remove "log.enabled" {
      only_if = [true]
      why     = "`log` became `enabled_log`, which lists only the categories that are on. Write such a block for each of those, and none for the rest."
    }
    rename "log" { to = "enabled_log" }
  }

  resource "azurerm_monitor_diagnostic_setting" {
    note "enabled_log.retention_policy" "metric.retention_policy" {
      on  = "argument"
      why = "Retention on a diagnostic setting is deprecated. Expire the stored logs with an `azurerm_storage_management_policy`."
    }
  }

  data "azurerm_monitor_diagnostic_categories" {
    reference "logs" { to = "log_category_types" }
  }

  resource "azurerm_monitor_action_group" {
    manual "event_hub_receiver.event_hub_id" {
      why = "The hub is no longer named by its id. Use `event_hub_namespace` and `event_hub_name`."
    }
  }

  data "azurerm_monitor_action_group" {
    manual "event_hub_receiver.event_hub_id" {
      why = "The hub is no longer named by its id. Use `event_hub_namespace` and `event_hub_name`."
    }
  }

  resource "azurerm_monitor_activity_log_alert" {
    default "location" { value = "global" }
  }

  resource "azurerm_monitor_data_collection_rule" {
    manual "data_sources.syslog.streams" {
      unset = true
      why   = "This is now required. List the streams that the rule has in Azure, usually `Microsoft-Syslog`."
    }
  }

  resource "azurerm_monitor_scheduled_query_rules_alert_v2" {
    manual "evaluation_frequency" {
      unset = true
      why   = "This is now required. Write how often the rule runs, such as `PT5M`."
    }
  }

  resource "azurerm_attestation_provider" {
    manual "policy" {
      why = "This block is gone. Use `open_enclave_policy_base64`, `sgx_enclave_policy_base64`, `tpm_policy_base64` or `sev_snp_policy_base64`."
    }
  }

  resource "azurerm_key_vault_managed_hardware_security_module_role_assignment" {
    manual "vault_base_url" {
      why = "The HSM is now named by its resource id. Use `managed_hsm_id`."
    }
  }

  resource "azurerm_key_vault_managed_hardware_security_module_role_definition" {
    manual "vault_base_url" {
      why = "The HSM is now named by its resource id. Use `managed_hsm_id`."
    }
  }

  data "azurerm_key_vault_managed_hardware_security_module_role_definition" {
    manual "vault_base_url" {
      why = "The HSM is now named by its resource id. Use `managed_hsm_id`."
    }
  }

  resource "azurerm_security_center_contact" {
    default "name" { value = "default1" }
  }

  resource "azurerm_sentinel_alert_rule_ms_security_incident" {
    note "display_name_filter" {
      unset = true
      why   = "Left out, this no longer keeps what Azure has. If the plan clears it, write the live value or list it in `ignore_changes`."
    }
  }

  resource "azurerm_sentinel_alert_rule_nrt" {
    manual "event_grouping" {
      unset = true
      why   = "This block is now required. Write the `aggregation_method` that the rule has in Azure."
    }
  }

  resource "azurerm_sentinel_alert_rule_scheduled" {
    rename "incident_configuration" { to = "incident" }
    rename "incident.create_incident" { to = "incident.create_incident_enabled" }
    rename "incident.grouping.group_by_alert_details" { to = "incident.grouping.by_alert_details" }
    rename "incident.grouping.group_by_custom_details" { to = "incident.grouping.by_custom_details" }
    rename "incident.grouping.group_by_entities" { to = "incident.grouping.by_entities" }
  }

  resource "azurerm_sentinel_automation_rule" {
    manual "condition" {
      why = "These blocks are gone. Write the conditions as JSON in `condition_json`."
    }
  }

  resource "azurerm_sentinel_data_connector_microsoft_threat_intelligence" {
    manual "bing_safety_phishing_url_lookback_date" {
      why = "This feed can no longer be configured. Delete the argument."
    }
    manual "microsoft_emerging_threat_feed_lookback_date" {
      unset = true
      why   = "This is now required. Write the date from which to import the feed."
    }
  }

  resource "azurerm_sentinel_log_analytics_workspace_onboarding" {
    manual "resource_group_name" "workspace_name" {
      why = "The workspace is now named by its id. Replace `resource_group_name` and `workspace_name` with `workspace_id`."
    }
  }

  resource "azurerm_management_group_policy_remediation" "azurerm_resource_group_policy_remediation" "azurerm_resource_policy_remediation" {
    manual "policy_definition_id" {
      why = "This is gone, and late 3.x releases did not send it. Delete it, or pick one policy of an initiative with `policy_definition_reference_id`."
    }
  }

  resource "azurerm_subscription_policy_remediation" {
    manual "policy_definition_id" {
      why = "This is gone, and late 3.x releases did not send it. Delete it, or pick one policy of an initiative with `policy_definition_reference_id`."
    }
  }

  resource "azurerm_management_group_policy_remediation" {
    remove "resource_discovery_mode" {
      only_if = ["ExistingNonCompliant"]
      why     = "Compliance cannot be evaluated again at management group scope. Delete the argument."
    }
  }

  resource "azurerm_consumption_budget_management_group" "azurerm_consumption_budget_resource_group" "azurerm_consumption_budget_subscription" {
    manual "filter.not" {
      why = "Budget filters can no longer exclude. List what to include with `dimension` and `tag`."
    }
  }
}
