format  = 1
sources = ["hashicorp/azurerm"]

mended {
  resources = ["azurerm_app_configuration_feature"]
  paths     = ["configuration_store_id"]
  until     = "4.27.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/29285"
}

mended {
  resources = ["azurerm_app_configuration_key"]
  paths     = ["configuration_store_id"]
  until     = "4.27.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/29285"
}

mended {
  resources = ["azurerm_automation_schedule"]
  paths     = ["expiry_time"]
  until     = "3.63.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/21886"
}

mended {
  resources = ["azurerm_cdn_frontdoor_route"]
  paths     = ["cdn_frontdoor_origin_group_id"]
  until     = "5.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/32980"
}

mended {
  resources = ["azurerm_container_app_environment"]
  paths     = ["infrastructure_resource_group_name"]
  until     = "3.116.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/27007"
}

mended {
  resources = ["azurerm_cosmosdb_account"]
  paths     = ["default_identity_type"]
  until     = "3.115.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26525"
}

mended {
  resources = ["azurerm_databricks_workspace"]
  paths     = ["managed_disk_cmk_key_vault_key_id", "managed_services_cmk_key_vault_key_id"]
  until     = "5.2.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/33136"
}

mended {
  resources = ["azurerm_dev_center_project"]
  paths     = ["dev_center_id"]
  until     = "5.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/32798"
}

mended {
  resources = ["azurerm_eventgrid_system_topic"]
  paths     = ["source_resource_id"]
  until     = "4.40.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30379"
}

mended {
  resources = ["azurerm_eventhub"]
  paths     = ["message_retention"]
  until     = "4.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30169"
}

mended {
  resources = ["azurerm_federated_identity_credential"]
  paths     = ["parent_id"]
  until     = "3.42.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/20219"
}

mended {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["default_node_pool[*].upgrade_settings"]
  until     = "3.111.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26541"
}

mended {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["oidc_issuer_enabled"]
  until     = "4.68.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/32117"
}

mended {
  resources = ["azurerm_kubernetes_cluster_node_pool"]
  paths     = ["windows_profile"]
  until     = "3.100.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/25644"
}

mended {
  resources = ["azurerm_kubernetes_cluster_node_pool"]
  paths     = ["upgrade_settings"]
  until     = "3.111.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26541"
}

mended {
  resources = ["azurerm_linux_function_app"]
  paths     = ["app_settings"]
  until     = "3.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/18836"
}

mended {
  resources = ["azurerm_linux_function_app_slot"]
  paths     = ["app_settings"]
  until     = "3.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/18836"
}

mended {
  resources = ["azurerm_management_group_policy_remediation"]
  paths     = ["policy_definition_reference_id"]
  until     = "4.47.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30736"
}

mended {
  resources = ["azurerm_mssql_managed_instance"]
  paths     = ["administrator_login"]
  until     = "4.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30263"
}

mended {
  resources = ["azurerm_network_function_collector_policy"]
  paths     = ["ipfx_ingestion[*].source_resource_ids"]
  until     = "4.14.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/27915"
}

mended {
  resources = ["azurerm_pim_active_role_assignment"]
  paths     = ["ticket"]
  until     = "3.105.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26059"
}

mended {
  resources = ["azurerm_pim_eligible_role_assignment"]
  paths     = ["ticket"]
  until     = "3.105.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26059"
}

mended {
  resources = ["azurerm_resource_group_policy_remediation"]
  paths     = ["policy_definition_reference_id"]
  until     = "4.47.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30736"
}

mended {
  resources = ["azurerm_resource_policy_remediation"]
  paths     = ["policy_definition_reference_id"]
  until     = "4.47.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30736"
}

mended {
  resources = ["azurerm_role_management_policy"]
  paths     = ["activation_rules[*].approval_stage"]
  until     = "4.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/29084"
}

mended {
  resources = ["azurerm_service_plan"]
  paths     = ["sku_name"]
  until     = "4.54.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30907"
}

mended {
  resources = ["azurerm_storage_account"]
  paths     = ["customer_managed_key"]
  until     = "3.113.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26218"
}

mended {
  resources = ["azurerm_storage_data_lake_gen2_filesystem"]
  paths     = ["ace"]
  until     = "3.39.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/18494"
}

mended {
  resources = ["azurerm_storage_data_lake_gen2_path"]
  paths     = ["ace"]
  until     = "3.39.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/18494"
}

mended {
  resources = ["azurerm_subscription_policy_remediation"]
  paths     = ["policy_definition_reference_id"]
  until     = "4.47.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30736"
}

mended {
  resources = ["azurerm_synapse_spark_pool"]
  paths     = ["node_count"]
  until     = "3.116.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26953"
}

mended {
  resources = ["azurerm_virtual_network"]
  paths     = ["address_space"]
  until     = "3.101.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/23793"
}

mended {
  resources = ["azurerm_virtual_network"]
  paths     = ["address_space"]
  until     = "4.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/30073"
}

mended {
  resources = ["azurerm_windows_function_app"]
  paths     = ["app_settings"]
  until     = "3.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/18836"
}

mended {
  resources = ["azurerm_windows_function_app_slot"]
  paths     = ["app_settings"]
  until     = "3.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/18836"
}

mended {
  resources = ["azurerm_windows_web_app"]
  paths     = ["site_config[*].always_on", "logs[*].application_logs"]
  until     = "4.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/29150"
}

mended {
  resources = ["azurerm_windows_web_app_slot"]
  paths     = ["site_config[*].always_on", "logs[*].application_logs"]
  until     = "4.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/29150"
}
