# azurerm 4 to 5: Event Grid, Event Hubs, Service Bus, IoT and Communication Services.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_eventgrid_event_subscription" "azurerm_eventgrid_system_topic_event_subscription" {
    manual "eventhub_endpoint_id" {
      why = "This is now `eventhub_id`, with the same value. Rename it."
    }
    manual "hybrid_connection_endpoint_id" {
      why = "This is now `hybrid_connection_id`, with the same value. Rename it."
    }
    manual "service_bus_queue_endpoint_id" {
      why = "This is now `service_bus_queue_id`, with the same value. Rename it."
    }
    manual "service_bus_topic_endpoint_id" {
      why = "This is now `service_bus_topic_id`, with the same value. Rename it."
    }
    note "azure_function_endpoint.function_id" {
      on  = "argument"
      why = "This must now be the id of a function, in exact letter case. Check it if it is not taken from that resource."
    }
  }

  resource "azurerm_eventgrid_system_topic" {
    rename "source_arm_resource_id" { to = "source_resource_id" }
    reference "metric_arm_resource_id" { to = "metric_resource_id" }
  }

  data "azurerm_eventgrid_system_topic" {
    reference "source_arm_resource_id" { to = "source_resource_id" }
    reference "metric_arm_resource_id" { to = "metric_resource_id" }
  }

  resource "azurerm_eventhub" {
    manual "namespace_name" "resource_group_name" {
      why = "The namespace is now given by its id. Replace `namespace_name` and `resource_group_name` with `namespace_id`."
    }
  }

  resource "azurerm_eventhub_namespace" "azurerm_servicebus_namespace" {
    manual "minimum_tls_version" {
      values = ["1.0", "1.1"]
      why    = "TLS below 1.2 is no longer accepted. Check that the clients can use 1.2, then write `1.2`."
    }
  }

  data "azurerm_servicebus_namespace_authorization_rule" "azurerm_servicebus_namespace_disaster_recovery_config" {
    manual "namespace_name" "resource_group_name" {
      why = "The namespace is now given by its id. Replace `namespace_name` and `resource_group_name` with `namespace_id`."
    }
  }

  data "azurerm_servicebus_queue" "azurerm_servicebus_topic" {
    manual "namespace_name" "resource_group_name" {
      why = "The namespace is now given by its id. Replace `namespace_name` and `resource_group_name` with `namespace_id`."
    }
    reference "enable_batched_operations" { to = "batched_operations_enabled" }
    reference "enable_express" { to = "express_enabled" }
    reference "enable_partitioning" { to = "partitioning_enabled" }
  }

  data "azurerm_servicebus_subscription" {
    manual "topic_name" "namespace_name" "resource_group_name" {
      why = "The topic is now given by its id. Replace `topic_name`, `namespace_name` and `resource_group_name` with `topic_id`."
    }
    reference "enable_batched_operations" { to = "batched_operations_enabled" }
  }

  resource "azurerm_iot_security_solution" {
    manual "recommendations_enabled" {
      why = "This block is now `recommendations`. Rename it."
    }
  }

  resource "azurerm_communication_service" {
    default "data_location" { value = "United States" }
  }
}
