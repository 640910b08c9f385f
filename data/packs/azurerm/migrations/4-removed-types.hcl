# azurerm 3 to 4: types that are gone.

format  = 1
sources = ["hashicorp/azurerm"]

migration "4.0.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown"

  resource "azurerm_dashboard" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_portal_dashboard`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_data_factory_integration_runtime_managed" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_data_factory_integration_runtime_azure_ssis`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_graph_account" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_graph_services_account`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_security_center_server_vulnerability_assessment" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_security_center_server_vulnerability_assessment_virtual_machine`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_template_deployment" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_resource_group_template_deployment`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_database" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_database`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_elasticpool" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_elasticpool`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_failover_group" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_failover_group`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_firewall_rule" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_firewall_rule`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_managed_database" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_managed_database`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_managed_instance" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_managed_instance`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_managed_instance_active_directory_administrator" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_managed_instance_active_directory_administrator`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_managed_instance_failover_group" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_managed_instance_failover_group`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_server" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_server`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_virtual_network_rule" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_mssql_virtual_network_rule`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_sql_active_directory_administrator" {
    manual {
      why = "This type is gone. Set `azuread_administrator` on the `azurerm_mssql_server`, and drop this resource from the state."
    }
  }

  resource "azurerm_servicebus_namespace_network_rule_set" {
    manual {
      why = "This type is gone. Set `network_rule_set` on the `azurerm_servicebus_namespace`, and drop this resource from the state."
    }
  }

  resource "azurerm_cdn_frontdoor_route_disable_link_to_default_domain" {
    manual {
      why = "This type is gone. Set `link_to_default_domain` on the `azurerm_cdn_frontdoor_route`, and drop this resource from the state."
    }
  }

  resource "azurerm_monitor_action_rule_action_group" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_monitor_alert_processing_rule_action_group`."
    }
  }

  resource "azurerm_monitor_action_rule_suppression" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_monitor_alert_processing_rule_suppression`."
    }
  }

  resource "azurerm_mariadb_server" "azurerm_mysql_server" {
    manual {
      why = "Azure retired MariaDB and MySQL Single Server. Move the data to a flexible server and use `azurerm_mysql_flexible_server`."
    }
  }

  resource "azurerm_mariadb_database" "azurerm_mysql_database" {
    manual {
      why = "Azure retired MariaDB and MySQL Single Server. Move the data to a flexible server and use `azurerm_mysql_flexible_database`."
    }
  }

  resource "azurerm_mariadb_configuration" "azurerm_mysql_configuration" {
    manual {
      why = "Azure retired MariaDB and MySQL Single Server. Move the data to a flexible server and use `azurerm_mysql_flexible_server_configuration`."
    }
  }

  resource "azurerm_mariadb_firewall_rule" "azurerm_mysql_firewall_rule" {
    manual {
      why = "Azure retired MariaDB and MySQL Single Server. Move the data to a flexible server and use `azurerm_mysql_flexible_server_firewall_rule`."
    }
  }

  resource "azurerm_mysql_active_directory_administrator" {
    manual {
      why = "Azure retired MySQL Single Server. On a flexible server, use `azurerm_mysql_flexible_server_active_directory_administrator`."
    }
  }

  resource "azurerm_mysql_server_key" {
    manual {
      why = "Azure retired MySQL Single Server. Use the `customer_managed_key` block of `azurerm_mysql_flexible_server`."
    }
  }

  resource "azurerm_mariadb_virtual_network_rule" "azurerm_mysql_virtual_network_rule" {
    manual {
      why = "Azure retired MariaDB and MySQL Single Server. A flexible server has no such rule: use its `delegated_subnet_id` or a private endpoint."
    }
  }

  resource "azurerm_app_service_environment" {
    manual {
      why = "Azure retired App Service Environment v1 and v2. Move to `azurerm_app_service_environment_v3`."
    }
  }

  resource "azurerm_integration_service_environment" {
    manual {
      why = "The provider dropped integration service environments, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_iot_time_series_insights_access_policy" "azurerm_iot_time_series_insights_event_source_eventhub" {
    manual {
      why = "The provider dropped Time Series Insights, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_iot_time_series_insights_event_source_iothub" "azurerm_iot_time_series_insights_gen2_environment" {
    manual {
      why = "The provider dropped Time Series Insights, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_iot_time_series_insights_reference_data_set" "azurerm_iot_time_series_insights_standard_environment" {
    manual {
      why = "The provider dropped Time Series Insights, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_lab_service_lab" "azurerm_lab_service_plan" "azurerm_lab_service_schedule" "azurerm_lab_service_user" {
    manual {
      why = "The provider dropped Lab Services, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_logz_monitor" "azurerm_logz_sub_account" "azurerm_logz_sub_account_tag_rule" "azurerm_logz_tag_rule" {
    manual {
      why = "The provider dropped Logz.io monitors, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_media_asset" "azurerm_media_asset_filter" "azurerm_media_content_key_policy" "azurerm_media_job" "azurerm_media_live_event" {
    manual {
      why = "The provider dropped Media Services, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_media_live_event_output" "azurerm_media_services_account" "azurerm_media_services_account_filter" {
    manual {
      why = "The provider dropped Media Services, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_media_streaming_endpoint" "azurerm_media_streaming_locator" "azurerm_media_streaming_policy" "azurerm_media_transform" {
    manual {
      why = "The provider dropped Media Services, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_video_analyzer" "azurerm_video_analyzer_edge_module" {
    manual {
      why = "The provider dropped Video Analyzer, which Azure has retired or is retiring. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_disk_pool" "azurerm_disk_pool_iscsi_target" "azurerm_disk_pool_iscsi_target_lun" "azurerm_disk_pool_managed_disk_attachment" {
    manual {
      why = "This type is gone and has no successor. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_cosmosdb_notebook_workspace" "azurerm_databox_edge_order" {
    manual {
      why = "This type is gone and has no successor. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_monitor_log_profile" {
    manual {
      why = "Log profiles are being retired. Export the activity log with an `azurerm_monitor_diagnostic_setting` on the subscription."
    }
  }

  data "azurerm_app_service_environment" {
    manual {
      why = "This data source is gone. Use `azurerm_app_service_environment_v3`, and check the arguments and the attributes that you read."
    }
  }

  data "azurerm_hybrid_compute_machine" {
    manual {
      why = "This data source is gone. Use `azurerm_arc_machine`, and check the arguments and the attributes that you read."
    }
  }

  data "azurerm_mariadb_server" "azurerm_mysql_server" {
    manual {
      why = "This data source is gone. Use `azurerm_mysql_flexible_server`, and check the arguments and the attributes that you read."
    }
  }

  data "azurerm_sql_database" {
    manual {
      why = "This data source is gone. Use `azurerm_mssql_database`, and check the arguments and the attributes that you read."
    }
  }

  data "azurerm_sql_managed_instance" {
    manual {
      why = "This data source is gone. Use `azurerm_mssql_managed_instance`, and check the arguments and the attributes that you read."
    }
  }

  data "azurerm_sql_server" {
    manual {
      why = "This data source is gone. Use `azurerm_mssql_server`, and check the arguments and the attributes that you read."
    }
  }

  data "azurerm_monitor_log_profile" {
    manual {
      why = "This data source is gone and has no successor. Delete it."
    }
  }
}
