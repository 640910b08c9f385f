# azurerm 4 to 5: monitoring, security, identity, policy and cost.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_key_vault" {
    rename "enable_rbac_authorization" { to = "rbac_authorization_enabled" }
    # No `default`: recent 4.x releases keep what Azure has, and false would switch such a vault back to access policies.
    manual "rbac_authorization_enabled" {
      unset = true
      why   = "This is now required. Write false, unless the vault was switched to role-based access outside this module."
    }
    manual "contact" {
      why = "This block is gone. Move the contacts to an `azurerm_key_vault_certificate_contacts` resource, and import them."
    }
  }

  data "azurerm_key_vault" {
    reference "enable_rbac_authorization" { to = "rbac_authorization_enabled" }
  }

  resource "azurerm_key_vault_certificate_contacts" {
    manual "contact" {
      unset = true
      why   = "At least one such block is now required. Add one, or delete the resource."
    }
  }

  resource "azurerm_federated_identity_credential" {
    rename "parent_id" { to = "user_assigned_identity_id" }
    remove "resource_group_name" {
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/managedidentity/federated_identity_credential_resource.go"
    }
  }

  data "azurerm_role_definition" {
    note "role_definition_id" {
      on  = "reference"
      why = "After a lookup by `name`, this is now the bare UUID. Read `id` where the whole Resource Manager id is needed, as in a role assignment."
    }
  }

  resource "azurerm_policy_set_definition" {
    manual "management_group_id" {
      why = "This type no longer serves management groups. Rewrite it as `azurerm_management_group_policy_set_definition`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_application_insights" {
    manual "daily_data_cap_notifications_disabled" {
      why = "This is now `daily_data_cap_notifications_enabled`, with the opposite meaning. Rename it and negate the value."
    }
    manual "disable_ip_masking" {
      why = "This is now `ip_masking_enabled`, with the opposite meaning. Rename it and negate the value."
    }
    manual "local_authentication_disabled" {
      why = "This is now `local_authentication_enabled`, with the opposite meaning. Rename it and negate the value."
    }
  }

  resource "azurerm_log_analytics_workspace" {
    rename "local_authentication_disabled" {
      to       = "local_authentication_enabled"
      invert   = true
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/loganalytics/log_analytics_workspace_resource.go"
    }
    manual "internet_ingestion_enabled" {
      why = "This is now `internet_ingestion_access_type`. Write `Enabled` for true and `Disabled` for false."
    }
    manual "internet_query_enabled" {
      why = "This is now `internet_query_access_type`. Write `Enabled` for true and `Disabled` for false."
    }
  }

  resource "azurerm_log_analytics_linked_storage_account" {
    rename "workspace_resource_id" { to = "workspace_id" }
  }

  resource "azurerm_log_analytics_storage_insights" {
    note "storage_account_id" {
      on  = "argument"
      why = "Changing this now replaces the resource. Check the plan for a difference from the live value."
    }
  }

  resource "azurerm_monitor_diagnostic_setting" "azurerm_monitor_aad_diagnostic_setting" {
    remove "enabled_log.retention_policy.enabled" {
      only_if = [false]
      why     = "A diagnostic setting no longer takes a retention policy. Delete the block, and expire the stored data with an `azurerm_storage_management_policy`."
    }
    remove "enabled_log.retention_policy" {}
  }

  resource "azurerm_monitor_diagnostic_setting" {
    remove "metric.retention_policy.enabled" {
      only_if = [false]
      why     = "A diagnostic setting no longer takes a retention policy. Delete the block, and expire the stored data with an `azurerm_storage_management_policy`."
    }
    remove "metric.retention_policy" {}
    remove "metric.enabled" {
      only_if = [true]
      why     = "`metric` is now `enabled_metric`, which lists only the categories that are on. Write a block for each of those, and none for the others."
    }
    rename "metric" { to = "enabled_metric" }
  }

  resource "azurerm_dashboard_grafana" {
    manual "sku" {
      values = ["Essential"]
      why    = "`Essential` is no longer accepted. Upgrade the instance in Azure before writing `Standard`, or it is replaced."
    }
    manual "grafana_major_version" {
      values = ["9", "10", "11"]
      why    = "Only 12 and 13 are accepted. Upgrade the instance to one of them."
    }
  }

  resource "azurerm_datadog_monitor_sso_configuration" {
    rename "single_sign_on_enabled" { to = "single_sign_on" }
  }

  resource "azurerm_security_center_automation" {
    convert "action.type" {
      values   = { logicapp = "LogicApp", eventhub = "EventHub", loganalytics = "Workspace" }
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/securitycenter/security_center_automation_resource.go"
    }
    manual "action.type" {
      unset    = true
      why      = "This is now required. Write `LogicApp`, `EventHub` or `Workspace`, to match `resource_id`."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/securitycenter/security_center_automation_resource.go"
    }
  }

  resource "azurerm_sentinel_alert_rule_fusion" {
    remove "name" {
      only_if = ["BuiltInFusion"]
      why     = "This argument is gone, and a new rule is always named `BuiltInFusion`. Delete it."
    }
  }

  resource "azurerm_sentinel_threat_intelligence_indicator" {
    note {
      why = "Changing `description`, `display_name` or `validate_from_utc` now replaces the indicator. Check the plan for a difference from the live values."
    }
  }

  resource "azurerm_cost_anomaly_alert" "azurerm_cost_management_scheduled_action" {
    note {
      why = "`display_name` now takes at most 25 characters, and `email_subject` 50. Shorten them if they are longer."
    }
  }
}
