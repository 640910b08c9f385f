# Arguments that hold a JSON document. Found by the JSON validators and comparisons in the source of
# hashicorp/azurerm 4.74.0, and checked against that version's schema.
format  = 1
sources = ["hashicorp/azurerm"]

json_arguments = {
  azurerm_api_management_api_operation = [
    "request[*].header[*].example[*].value",
    "request[*].query_parameter[*].example[*].value",
    "request[*].representation[*].example[*].value",
    "request[*].representation[*].form_parameter[*].example[*].value",
    "response[*].header[*].example[*].value",
    "response[*].representation[*].example[*].value",
    "response[*].representation[*].form_parameter[*].example[*].value",
    "template_parameter[*].example[*].value",
  ]
  azurerm_api_management_api_schema                   = ["components", "definitions", "value"]
  azurerm_api_management_global_schema                = ["value"]
  azurerm_application_insights_workbook               = ["data_json"]
  azurerm_application_insights_workbook_template      = ["template_data"]
  azurerm_arc_machine_extension                       = ["protected_settings", "settings"]
  azurerm_batch_pool                                  = ["extensions[*].settings_json"]
  azurerm_blueprint_assignment                        = ["parameter_values", "resource_groups"]
  azurerm_data_factory_custom_dataset                 = ["schema_json", "type_properties_json"]
  azurerm_data_factory_linked_custom_service          = ["type_properties_json"]
  azurerm_data_factory_pipeline                       = ["activities_json"]
  azurerm_function_app_function                       = ["config_json"]
  azurerm_healthcare_medtech_service                  = ["device_mapping_json"]
  azurerm_healthcare_medtech_service_fhir_destination = ["destination_fhir_mapping_json"]
  azurerm_linux_virtual_machine_scale_set             = ["extension[*].protected_settings", "extension[*].settings"]
  azurerm_log_analytics_query_pack_query              = ["additional_settings_json"]
  azurerm_logic_app_action_custom                     = ["body"]
  azurerm_logic_app_action_http                       = ["body"]
  azurerm_logic_app_integration_account_agreement     = ["content"]
  azurerm_logic_app_integration_account_certificate   = ["metadata"]
  azurerm_logic_app_integration_account_partner       = ["metadata"]
  azurerm_logic_app_integration_account_schema        = ["metadata"]
  azurerm_logic_app_integration_account_session       = ["content"]
  azurerm_logic_app_trigger_custom                    = ["body"]
  azurerm_logic_app_trigger_http_request              = ["schema"]
  azurerm_managed_application                         = ["parameter_values"]
  azurerm_managed_application_definition              = ["create_ui_definition", "main_template"]
  azurerm_management_group_policy_assignment          = ["metadata", "parameters"]
  azurerm_management_group_policy_exemption           = ["metadata"]
  azurerm_management_group_policy_set_definition = [
    "metadata",
    "parameters",
    "policy_definition_reference[*].parameter_values",
  ]
  azurerm_management_group_template_deployment   = ["parameters_content", "template_content"]
  azurerm_monitor_action_group                   = ["itsm_receiver[*].ticket_configuration"]
  azurerm_monitor_data_collection_rule           = ["data_sources[*].extension[*].extension_json"]
  azurerm_monitor_scheduled_query_rules_alert    = ["action[*].custom_webhook_payload"]
  azurerm_monitor_smart_detector_alert_rule      = ["action_group[*].webhook_payload"]
  azurerm_orchestrated_virtual_machine_scale_set = ["extension[*].protected_settings", "extension[*].settings"]
  azurerm_policy_definition                      = ["metadata", "parameters", "policy_rule"]
  azurerm_policy_set_definition = [
    "metadata",
    "parameters",
    "policy_definition_reference[*].parameter_values",
  ]
  azurerm_portal_dashboard                       = ["dashboard_properties"]
  azurerm_resource_group_policy_assignment       = ["metadata", "parameters"]
  azurerm_resource_group_policy_exemption        = ["metadata"]
  azurerm_resource_group_template_deployment     = ["parameters_content", "template_content"]
  azurerm_resource_policy_assignment             = ["metadata", "parameters"]
  azurerm_resource_policy_exemption              = ["metadata"]
  azurerm_sentinel_automation_rule               = ["condition_json"]
  azurerm_sentinel_metadata                      = ["dependency"]
  azurerm_sentinel_threat_intelligence_indicator = ["extension"]
  azurerm_spring_cloud_app                       = ["addon_json"]
  azurerm_spring_cloud_build_deployment          = ["addon_json"]
  azurerm_spring_cloud_container_deployment      = ["addon_json"]
  azurerm_stack_hci_extension                    = ["protected_settings", "settings"]
  azurerm_subscription_policy_assignment         = ["metadata", "parameters"]
  azurerm_subscription_policy_exemption          = ["metadata"]
  azurerm_subscription_template_deployment       = ["parameters_content", "template_content"]
  azurerm_synapse_linked_service                 = ["type_properties_json"]
  azurerm_tenant_template_deployment             = ["parameters_content", "template_content"]
  azurerm_virtual_desktop_host_pool              = ["vm_template"]
  azurerm_virtual_machine_extension              = ["protected_settings", "settings"]
  azurerm_virtual_machine_scale_set              = ["extension[*].protected_settings", "extension[*].settings"]
  azurerm_virtual_machine_scale_set_extension    = ["protected_settings", "settings"]
  azurerm_voice_services_communications_gateway  = ["api_bridge"]
  azurerm_windows_virtual_machine_scale_set      = ["extension[*].protected_settings", "extension[*].settings"]
}
