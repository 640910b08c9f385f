# azurerm 3 to 4: Service Bus, Event Hubs, Event Grid and IoT.

format  = 1
sources = ["hashicorp/azurerm"]

migration "4.0.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown"

  resource "azurerm_eventhub_namespace" "azurerm_servicebus_namespace" {
    remove "zone_redundant" {
      only_if = [false]
      why     = "Zone redundancy can no longer be chosen through the provider. Delete the argument."
    }
    note "minimum_tls_version" {
      unset = true
      why   = "Left out, this now means 1.2 and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  data "azurerm_eventhub_namespace" "azurerm_servicebus_namespace" {
    manual "zone_redundant" {
      why = "This attribute is gone and has no successor. Stop referring to it."
    }
  }

  resource "azurerm_servicebus_queue" "azurerm_servicebus_topic" {
    rename "enable_batched_operations" { to = "batched_operations_enabled" }
    rename "enable_express" { to = "express_enabled" }
    rename "enable_partitioning" { to = "partitioning_enabled" }
    note "duplicate_detection_history_time_window" {
      unset = true
      why   = "Left out, this now means `PT10M` and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  resource "azurerm_servicebus_subscription" {
    rename "enable_batched_operations" { to = "batched_operations_enabled" }
  }

  resource "azurerm_servicebus_queue" "azurerm_servicebus_subscription" {
    note "lock_duration" {
      unset = true
      why   = "Left out, this now means `PT1M` and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  resource "azurerm_servicebus_subscription" "azurerm_servicebus_topic" {
    note "auto_delete_on_idle" "default_message_ttl" {
      unset = true
      why   = "Left out, this now means no limit and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  resource "azurerm_servicebus_queue" {
    note "auto_delete_on_idle" "default_message_ttl" {
      unset = true
      why   = "Releases before 4.2.0 default this to no limit. Write the live value, or require at least 4.2.0."
    }
  }

  data "azurerm_servicebus_namespace_authorization_rule" "azurerm_servicebus_queue" "azurerm_servicebus_topic" {
    note "namespace_name" {
      on  = "argument"
      why = "Lookup by name is deprecated. Replace `namespace_name` and `resource_group_name` with `namespace_id`."
    }
  }

  data "azurerm_servicebus_subscription" {
    note "topic_name" {
      on  = "argument"
      why = "Lookup by name is deprecated. Replace `topic_name`, `namespace_name` and `resource_group_name` with `topic_id`."
    }
  }

  data "azurerm_eventgrid_domain" {
    manual "inbound_ip_rule" "public_network_access_enabled" "tags" {
      on  = "argument"
      why = "This is now read-only. Delete it from the block."
    }
  }

  data "azurerm_eventgrid_topic" {
    manual "tags" {
      on  = "argument"
      why = "This is now read-only. Delete it from the block."
    }
  }

  resource "azurerm_iothub" {
    note "min_tls_version" {
      unset    = true
      why      = "From 4.68.0, leaving this out means `1.2`, which replaces a hub that reports no minimum. If yours has none, ignore changes to it."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.68.0/internal/services/iothub/iothub_resource.go"
    }
    note "event_hub_partition_count" {
      unset = true
      why   = "Left out, this now means 4 and no longer keeps what Azure has. If the live value differs, write it here."
    }
    note "event_hub_retention_in_days" {
      unset = true
      why   = "Left out, this now means 1 and no longer keeps what Azure has. If the live value differs, write it here."
    }
    note "fallback_route.enabled" {
      unset = true
      why   = "Left out, this now means true and no longer keeps what Azure has. If the live value differs, write it here."
    }
    note "file_upload.sas_ttl" "file_upload.default_ttl" {
      unset = true
      why   = "Left out, this now means `PT1H` and no longer keeps what Azure has. If the live value differs, write it here."
    }
    note "file_upload.lock_duration" {
      unset = true
      why   = "Left out, this now means `PT1M` and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  resource "azurerm_iotcentral_application" {
    note "template" {
      unset = true
      why   = "Left out, this now means `iotc-pnp-preview@1.0.0` and no longer keeps what Azure has. If the live value differs, write it here, or the resource is replaced."
    }
  }

  resource "azurerm_digital_twins_time_series_database_connection" {
    note "kusto_table_name" {
      unset = true
      why   = "Left out, this now means `AdtPropertyEvents` and no longer keeps what Azure has. If the live value differs, write it here, or the resource is replaced."
    }
  }
}
