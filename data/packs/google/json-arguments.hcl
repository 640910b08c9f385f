# Arguments that hold a JSON document. Found by the JSON validators and comparisons in the source of
# hashicorp/google 7.33.0, and checked against that version's schema.
format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

json_arguments = {
  google_access_context_manager_access_policy_iam_policy    = ["policy_data"]
  google_apigee_environment_iam_policy                      = ["policy_data"]
  google_artifact_registry_repository_iam_policy            = ["policy_data"]
  google_beyondcorp_security_gateway_application_iam_policy = ["policy_data"]
  google_beyondcorp_security_gateway_iam_policy             = ["policy_data"]
  google_biglake_iceberg_catalog_iam_policy                 = ["policy_data"]
  google_biglake_iceberg_namespace_iam_policy               = ["policy_data"]
  google_biglake_iceberg_table_iam_policy                   = ["policy_data"]
  google_bigquery_analytics_hub_data_exchange_iam_policy    = ["policy_data"]
  google_bigquery_analytics_hub_listing_iam_policy          = ["policy_data"]
  google_bigquery_connection_iam_policy                     = ["policy_data"]
  google_bigquery_datapolicy_data_policy_iam_policy         = ["policy_data"]
  google_bigquery_datapolicyv2_data_policy_iam_policy       = ["policy_data"]
  google_bigquery_dataset_iam_policy                        = ["policy_data"]
  google_bigquery_routine                                   = ["arguments[*].data_type", "return_table_type", "return_type"]
  google_bigquery_table                                     = ["external_data_configuration[*].schema", "schema"]
  google_bigquery_table_iam_policy                          = ["policy_data"]
  google_bigtable_gc_policy                                 = ["gc_rules"]
  google_bigtable_instance_iam_policy                       = ["policy_data"]
  google_bigtable_table_iam_policy                          = ["policy_data"]
  google_billing_account_iam_policy                         = ["policy_data"]
  google_binary_authorization_attestor_iam_policy           = ["policy_data"]
  google_ces_app = [
    "variable_declarations[*].schema[*].additional_properties",
    "variable_declarations[*].schema[*].any_of",
    "variable_declarations[*].schema[*].default",
    "variable_declarations[*].schema[*].defs",
    "variable_declarations[*].schema[*].items",
    "variable_declarations[*].schema[*].prefix_items",
    "variable_declarations[*].schema[*].properties",
  ]
  google_ces_example = [
    "messages[*].chunks[*].tool_call[*].args",
    "messages[*].chunks[*].tool_response[*].response",
    "messages[*].chunks[*].updated_variables",
  ]
  google_ces_tool = [
    "client_function[*].parameters[*].additional_properties",
    "client_function[*].parameters[*].any_of",
    "client_function[*].parameters[*].defs",
    "client_function[*].parameters[*].items",
    "client_function[*].parameters[*].prefix_items",
    "client_function[*].parameters[*].properties",
    "client_function[*].response[*].additional_properties",
    "client_function[*].response[*].any_of",
    "client_function[*].response[*].defs",
    "client_function[*].response[*].items",
    "client_function[*].response[*].prefix_items",
    "client_function[*].response[*].properties",
  ]
  google_cloud_run_service_iam_policy               = ["policy_data"]
  google_cloud_run_v2_job_iam_policy                = ["policy_data"]
  google_cloud_run_v2_service_iam_policy            = ["policy_data"]
  google_cloud_run_v2_worker_pool_iam_policy        = ["policy_data"]
  google_cloud_tasks_queue_iam_policy               = ["policy_data"]
  google_cloudbuildv2_connection_iam_policy         = ["policy_data"]
  google_clouddeploy_custom_target_type_iam_policy  = ["policy_data"]
  google_clouddeploy_delivery_pipeline_iam_policy   = ["policy_data"]
  google_clouddeploy_target_iam_policy              = ["policy_data"]
  google_cloudfunctions2_function_iam_policy        = ["policy_data"]
  google_cloudfunctions_function_iam_policy         = ["policy_data"]
  google_colab_runtime_template_iam_policy          = ["policy_data"]
  google_compute_disk_iam_policy                    = ["policy_data"]
  google_compute_image_iam_policy                   = ["policy_data"]
  google_compute_instance_iam_policy                = ["policy_data"]
  google_compute_instance_template_iam_policy       = ["policy_data"]
  google_compute_instant_snapshot_iam_policy        = ["policy_data"]
  google_compute_region_disk_iam_policy             = ["policy_data"]
  google_compute_region_instant_snapshot_iam_policy = ["policy_data"]
  google_compute_snapshot_iam_policy                = ["policy_data"]
  google_compute_storage_pool_iam_policy            = ["policy_data"]
  google_compute_subnetwork_iam_policy              = ["policy_data"]
  google_container_analysis_note_iam_policy         = ["policy_data"]
  google_data_catalog_entry                         = ["schema"]
  google_data_catalog_entry_group_iam_policy        = ["policy_data"]
  google_data_catalog_policy_tag_iam_policy         = ["policy_data"]
  google_data_catalog_tag_template_iam_policy       = ["policy_data"]
  google_data_catalog_taxonomy_iam_policy           = ["policy_data"]
  google_data_fusion_instance_iam_policy            = ["policy_data"]
  google_dataplex_aspect_type                       = ["metadata_template"]
  google_dataplex_aspect_type_iam_policy            = ["policy_data"]
  google_dataplex_asset_iam_policy                  = ["policy_data"]
  google_dataplex_datascan_iam_policy               = ["policy_data"]
  google_dataplex_entry                             = ["aspects[*].aspect[*].data"]
  google_dataplex_entry_group_iam_policy            = ["policy_data"]
  google_dataplex_entry_link                        = ["aspects[*].aspect[*].data"]
  google_dataplex_entry_type_iam_policy             = ["policy_data"]
  google_dataplex_glossary_iam_policy               = ["policy_data"]
  google_dataplex_lake_iam_policy                   = ["policy_data"]
  google_dataplex_task_iam_policy                   = ["policy_data"]
  google_dataplex_zone_iam_policy                   = ["policy_data"]
  google_dataproc_autoscaling_policy_iam_policy     = ["policy_data"]
  google_dataproc_cluster_iam_policy                = ["policy_data"]
  google_dataproc_job_iam_policy                    = ["policy_data"]
  google_dataproc_metastore_database_iam_policy     = ["policy_data"]
  google_dataproc_metastore_federation_iam_policy   = ["policy_data"]
  google_dataproc_metastore_service_iam_policy      = ["policy_data"]
  google_dataproc_metastore_table_iam_policy        = ["policy_data"]
  google_dialogflow_cx_agent = [
    "personalization_settings[*].default_end_user_metadata",
    "text_to_speech_settings[*].synthesize_speech_configs",
  ]
  google_dialogflow_cx_flow = [
    "event_handlers[*].trigger_fulfillment[*].conditional_cases[*].cases",
    "event_handlers[*].trigger_fulfillment[*].messages[*].conversation_success[*].metadata",
    "event_handlers[*].trigger_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "event_handlers[*].trigger_fulfillment[*].messages[*].payload",
    "event_handlers[*].trigger_fulfillment[*].set_parameter_actions[*].value",
    "knowledge_connector_settings[*].trigger_fulfillment[*].conditional_cases[*].cases",
    "knowledge_connector_settings[*].trigger_fulfillment[*].messages[*].conversation_success[*].metadata",
    "knowledge_connector_settings[*].trigger_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "knowledge_connector_settings[*].trigger_fulfillment[*].messages[*].payload",
    "knowledge_connector_settings[*].trigger_fulfillment[*].set_parameter_actions[*].value",
    "transition_routes[*].trigger_fulfillment[*].conditional_cases[*].cases",
    "transition_routes[*].trigger_fulfillment[*].messages[*].conversation_success[*].metadata",
    "transition_routes[*].trigger_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "transition_routes[*].trigger_fulfillment[*].messages[*].payload",
    "transition_routes[*].trigger_fulfillment[*].set_parameter_actions[*].value",
  ]
  google_dialogflow_cx_page = [
    "entry_fulfillment[*].conditional_cases[*].cases",
    "entry_fulfillment[*].messages[*].conversation_success[*].metadata",
    "entry_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "entry_fulfillment[*].messages[*].payload",
    "entry_fulfillment[*].set_parameter_actions[*].value",
    "event_handlers[*].trigger_fulfillment[*].conditional_cases[*].cases",
    "event_handlers[*].trigger_fulfillment[*].messages[*].conversation_success[*].metadata",
    "event_handlers[*].trigger_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "event_handlers[*].trigger_fulfillment[*].messages[*].payload",
    "event_handlers[*].trigger_fulfillment[*].set_parameter_actions[*].value",
    "form[*].parameters[*].default_value",
    "form[*].parameters[*].fill_behavior[*].initial_prompt_fulfillment[*].conditional_cases[*].cases",
    "form[*].parameters[*].fill_behavior[*].initial_prompt_fulfillment[*].messages[*].conversation_success[*].metadata",
    "form[*].parameters[*].fill_behavior[*].initial_prompt_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "form[*].parameters[*].fill_behavior[*].initial_prompt_fulfillment[*].messages[*].payload",
    "form[*].parameters[*].fill_behavior[*].initial_prompt_fulfillment[*].set_parameter_actions[*].value",
    "form[*].parameters[*].fill_behavior[*].reprompt_event_handlers[*].trigger_fulfillment[*].conditional_cases[*].cases",
    "form[*].parameters[*].fill_behavior[*].reprompt_event_handlers[*].trigger_fulfillment[*].messages[*].conversation_success[*].metadata",
    "form[*].parameters[*].fill_behavior[*].reprompt_event_handlers[*].trigger_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "form[*].parameters[*].fill_behavior[*].reprompt_event_handlers[*].trigger_fulfillment[*].messages[*].payload",
    "form[*].parameters[*].fill_behavior[*].reprompt_event_handlers[*].trigger_fulfillment[*].set_parameter_actions[*].value",
    "knowledge_connector_settings[*].trigger_fulfillment[*].conditional_cases[*].cases",
    "knowledge_connector_settings[*].trigger_fulfillment[*].messages[*].conversation_success[*].metadata",
    "knowledge_connector_settings[*].trigger_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "knowledge_connector_settings[*].trigger_fulfillment[*].messages[*].payload",
    "knowledge_connector_settings[*].trigger_fulfillment[*].set_parameter_actions[*].value",
    "transition_routes[*].trigger_fulfillment[*].conditional_cases[*].cases",
    "transition_routes[*].trigger_fulfillment[*].messages[*].conversation_success[*].metadata",
    "transition_routes[*].trigger_fulfillment[*].messages[*].live_agent_handoff[*].metadata",
    "transition_routes[*].trigger_fulfillment[*].messages[*].payload",
    "transition_routes[*].trigger_fulfillment[*].set_parameter_actions[*].value",
  ]
  google_dialogflow_cx_playbook = ["instruction[*].steps[*].steps"]
  google_dialogflow_cx_test_case = [
    "test_case_conversation_turns[*].user_input[*].injected_parameters",
    "test_case_conversation_turns[*].virtual_agent_output[*].session_parameters",
  ]
  google_dialogflow_cx_tool = ["function_spec[*].input_schema", "function_spec[*].output_schema"]
  google_dialogflow_cx_tool_version = [
    "tool[*].function_spec[*].input_schema",
    "tool[*].function_spec[*].output_schema",
  ]
  google_discovery_engine_data_connector                                  = ["destination_configs[*].params", "entities[*].params"]
  google_discovery_engine_schema                                          = ["json_schema"]
  google_dns_managed_zone_iam_policy                                      = ["policy_data"]
  google_endpoints_service_consumers_iam_policy                           = ["policy_data"]
  google_endpoints_service_iam_policy                                     = ["policy_data"]
  google_firestore_document                                               = ["fields"]
  google_folder_iam_policy                                                = ["policy_data"]
  google_gemini_repository_group_iam_policy                               = ["policy_data"]
  google_gke_backup_backup_plan_iam_policy                                = ["policy_data"]
  google_gke_backup_restore_plan_iam_policy                               = ["policy_data"]
  google_gke_hub_feature_iam_policy                                       = ["policy_data"]
  google_gke_hub_membership_iam_policy                                    = ["policy_data"]
  google_gke_hub_scope_iam_policy                                         = ["policy_data"]
  google_healthcare_consent_store_iam_policy                              = ["policy_data"]
  google_healthcare_dataset_iam_policy                                    = ["policy_data"]
  google_healthcare_dicom_store_iam_policy                                = ["policy_data"]
  google_healthcare_fhir_store_iam_policy                                 = ["policy_data"]
  google_healthcare_hl7_v2_store                                          = ["parser_config[*].schema"]
  google_healthcare_hl7_v2_store_iam_policy                               = ["policy_data"]
  google_iam_workforce_pool_iam_policy                                    = ["policy_data"]
  google_iam_workload_identity_pool_iam_policy                            = ["policy_data"]
  google_iam_workload_identity_pool_provider                              = ["oidc[*].jwks_json"]
  google_iap_app_engine_service_iam_policy                                = ["policy_data"]
  google_iap_app_engine_version_iam_policy                                = ["policy_data"]
  google_iap_tunnel_dest_group_iam_policy                                 = ["policy_data"]
  google_iap_tunnel_iam_policy                                            = ["policy_data"]
  google_iap_tunnel_instance_iam_policy                                   = ["policy_data"]
  google_iap_web_backend_service_iam_policy                               = ["policy_data"]
  google_iap_web_cloud_run_service_iam_policy                             = ["policy_data"]
  google_iap_web_forwarding_rule_service_iam_policy                       = ["policy_data"]
  google_iap_web_iam_policy                                               = ["policy_data"]
  google_iap_web_region_backend_service_iam_policy                        = ["policy_data"]
  google_iap_web_region_forwarding_rule_service_iam_policy                = ["policy_data"]
  google_iap_web_type_app_engine_iam_policy                               = ["policy_data"]
  google_iap_web_type_compute_iam_policy                                  = ["policy_data"]
  google_kms_crypto_key_iam_policy                                        = ["policy_data"]
  google_kms_ekm_connection_iam_policy                                    = ["policy_data"]
  google_kms_key_ring_iam_policy                                          = ["policy_data"]
  google_logging_log_view_iam_policy                                      = ["policy_data"]
  google_monitoring_dashboard                                             = ["dashboard_json"]
  google_network_connectivity_hub_iam_policy                              = ["policy_data"]
  google_network_security_address_group_iam_policy                        = ["policy_data"]
  google_notebooks_instance_iam_policy                                    = ["policy_data"]
  google_notebooks_runtime_iam_policy                                     = ["policy_data"]
  google_org_policy_policy                                                = ["dry_run_spec[*].rules[*].parameters", "spec[*].rules[*].parameters"]
  google_organization_iam_policy                                          = ["policy_data"]
  google_privateca_ca_pool_iam_policy                                     = ["policy_data"]
  google_privateca_certificate_template_iam_policy                        = ["policy_data"]
  google_project_iam_policy                                               = ["policy_data"]
  google_pubsub_schema_iam_policy                                         = ["policy_data"]
  google_pubsub_subscription_iam_policy                                   = ["policy_data"]
  google_pubsub_topic_iam_policy                                          = ["policy_data"]
  google_scc_event_threat_detection_custom_module                         = ["config"]
  google_scc_management_organization_event_threat_detection_custom_module = ["config"]
  google_scc_source_iam_policy                                            = ["policy_data"]
  google_scc_v2_organization_source_iam_policy                            = ["policy_data"]
  google_secret_manager_regional_secret_iam_policy                        = ["policy_data"]
  google_secret_manager_secret_iam_policy                                 = ["policy_data"]
  google_secure_source_manager_instance_iam_policy                        = ["policy_data"]
  google_secure_source_manager_repository_iam_policy                      = ["policy_data"]
  google_service_account_iam_policy                                       = ["policy_data"]
  google_service_directory_namespace_iam_policy                           = ["policy_data"]
  google_service_directory_service_iam_policy                             = ["policy_data"]
  google_sourcerepo_repository_iam_policy                                 = ["policy_data"]
  google_spanner_database_iam_policy                                      = ["policy_data"]
  google_spanner_instance_iam_policy                                      = ["policy_data"]
  google_storage_bucket_iam_policy                                        = ["policy_data"]
  google_storage_managed_folder_iam_policy                                = ["policy_data"]
  google_tags_tag_key_iam_policy                                          = ["policy_data"]
  google_tags_tag_value_iam_policy                                        = ["policy_data"]
  google_vector_search_collection                                         = ["data_schema"]
  google_vertex_ai_endpoint                                               = ["traffic_split"]
  google_vertex_ai_reasoning_engine                                       = ["spec[*].class_methods"]
  google_vertex_ai_reasoning_engine_iam_policy                            = ["policy_data"]
  google_workbench_instance_iam_policy                                    = ["policy_data"]
  google_workstations_workstation_config_iam_policy                       = ["policy_data"]
  google_workstations_workstation_iam_policy                              = ["policy_data"]
}
