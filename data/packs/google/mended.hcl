format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

mended {
  resources = ["google_access_context_manager_service_perimeter_dry_run_egress_policy"]
  paths     = ["egress_from[*].identities"]
  until     = "6.15.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20794"
}

mended {
  resources = ["google_access_context_manager_service_perimeter_dry_run_ingress_policy"]
  paths     = ["ingress_from[*].identities"]
  until     = "6.15.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20794"
}

mended {
  resources = ["google_access_context_manager_service_perimeter_egress_policy"]
  paths     = ["egress_from[*].identities"]
  until     = "6.15.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20794"
}

mended {
  resources = ["google_access_context_manager_service_perimeter_ingress_policy"]
  paths     = ["ingress_from[*].identities"]
  until     = "6.15.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20794"
}

mended {
  resources = ["google_access_context_manager_service_perimeters"]
  paths     = ["service_perimeters"]
  until     = "5.36.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18520"
}

mended {
  resources = ["google_alloydb_instance"]
  paths     = ["database_flags"]
  until     = "5.15.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17128"
}

mended {
  resources = ["google_alloydb_instance"]
  paths     = ["psc_instance_config"]
  until     = "5.43.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19143"
}

mended {
  resources = ["google_alloydb_instance"]
  paths     = ["network_config"]
  until     = "6.33.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22504"
}

mended {
  resources = ["google_apigee_developer_app"]
  paths     = ["api_products", "scopes"]
  until     = "7.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27789"
}

mended {
  resources = ["google_apigee_developer_app"]
  paths     = ["key_expires_in"]
  until     = "7.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27779"
}

mended {
  resources = ["google_apigee_organization"]
  paths     = ["properties[*].property"]
  until     = "5.26.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17850"
}

mended {
  resources = ["google_apihub_plugin"]
  paths     = ["config_template"]
  until     = "7.5.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24429"
}

mended {
  resources = ["google_app_engine_standard_app_version"]
  paths     = ["automatic_scaling"]
  until     = "5.27.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17905"
}

mended {
  resources = ["google_app_engine_standard_app_version"]
  paths     = ["automatic_scaling[*].standard_scheduler_settings[*].max_instances"]
  until     = "6.20.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21257"
}

mended {
  resources = ["google_artifact_registry_repository"]
  paths     = ["virtual_repository_config"]
  until     = "5.9.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16646"
}

mended {
  resources = ["google_artifact_registry_repository"]
  paths     = ["docker_config"]
  until     = "5.20.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17484"
}

mended {
  resources = ["google_biglake_iceberg_namespace", "google_biglake_iceberg_table"]
  paths     = ["properties"]
  until     = "7.26.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26595"
}

mended {
  resources = ["google_biglake_iceberg_table"]
  paths     = ["location"]
  until     = "7.44.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28577"
}

mended {
  resources = ["google_biglake_iceberg_table"]
  paths     = ["properties"]
  until     = "7.44.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28650"
}

mended {
  resources = ["google_bigquery_capacity_commitment"]
  paths     = ["capacity_commitment_id"]
  until     = "5.4.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16320"
}

mended {
  resources = ["google_bigquery_capacity_commitment"]
  paths     = ["renewal_plan"]
  until     = "6.20.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21103"
}

mended {
  resources = ["google_bigquery_data_transfer_config"]
  paths     = ["params"]
  until     = "5.40.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18898"
}

mended {
  resources = ["google_bigquery_datapolicy_data_policy"]
  paths     = ["policy_tag"]
  until     = "6.5.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19563"
}

mended {
  resources = ["google_bigquery_dataset"]
  paths     = ["access"]
  until     = "7.13.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25317"
}

mended {
  resources = ["google_bigquery_table"]
  paths     = ["external_data_configuration[*].connection_id"]
  until     = "5.0.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/15983"
}

mended {
  resources = ["google_bigquery_table"]
  paths     = ["encryption_configuration"]
  until     = "5.12.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16926"
}

mended {
  resources = ["google_bigquery_table"]
  paths     = ["schema"]
  until     = "7.8.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24711"
}

mended {
  resources = ["google_bigquery_table"]
  paths     = ["external_data_configuration[*].schema"]
  until     = "7.11.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24936"
}

mended {
  resources = ["google_bigquery_table"]
  paths     = ["schema"]
  until     = "7.13.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25256"
}

mended {
  resources = ["google_bigquery_table"]
  paths     = ["schema"]
  until     = "7.17.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25762"
}

mended {
  resources = ["google_bigquery_table"]
  paths     = ["schema"]
  until     = "7.20.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26065"
}

mended {
  resources = ["google_bigquery_table"]
  paths     = ["schema"]
  until     = "7.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27188"
}

mended {
  resources = ["google_ces_app"]
  paths     = ["logging_settings"]
  until     = "7.29.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26899"
}

mended {
  resources = ["google_ces_guardrail"]
  paths     = ["llm_prompt_security"]
  until     = "7.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27766"
}

mended {
  resources = ["google_chronicle_rule"]
  paths     = ["text"]
  until     = "7.40.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28216"
}

mended {
  resources = ["google_cloud_quotas_quota_preference"]
  paths     = ["quota_config[*].preferred_value"]
  until     = "7.9.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24776"
}

mended {
  resources = ["google_cloud_run_service"]
  paths     = ["template[*].spec[*].containers[*].env"]
  until     = "6.27.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21916"
}

mended {
  resources = ["google_cloud_run_service"]
  paths     = ["template[*].metadata[*].annotations"]
  until     = "7.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27787"
}

mended {
  resources = ["google_cloud_run_v2_job"]
  paths     = ["template[*].template[*].containers[*].env"]
  until     = "6.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22115"
}

mended {
  resources = ["google_cloud_run_v2_service"]
  paths     = ["template[*].containers[*].env"]
  until     = "6.27.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21916"
}

mended {
  resources = ["google_cloud_run_v2_service"]
  paths     = ["scaling"]
  until     = "7.13.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25310"
}

mended {
  resources = ["google_cloud_run_v2_service"]
  paths     = ["scaling"]
  until     = "7.15.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25569"
}

mended {
  resources = ["google_cloud_run_v2_service"]
  paths     = ["template[*].containers[*].resources[*].limits"]
  until     = "7.44.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28670"
}

mended {
  resources = ["google_cloud_run_v2_service"]
  paths     = ["template[*].scaling[*].max_instance_count"]
  until     = "7.44.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28644"
}

mended {
  resources = ["google_cloud_run_v2_worker_pool"]
  paths     = ["scaling[*].scaling_mode"]
  until     = "7.18.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25927"
}

mended {
  resources = ["google_cloud_scheduler_job"]
  paths     = ["http_target[*].headers"]
  until     = "7.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27173"
}

mended {
  resources = ["google_cloud_tasks_queue"]
  paths     = ["http_target[*].uri_override[*].query_override"]
  until     = "7.21.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26172"
}

mended {
  resources = ["google_cloudbuild_trigger"]
  paths     = ["pubsub_config[*].service_account_email"]
  until     = "7.17.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25792"
}

mended {
  resources = ["google_cloudfunctions2_function"]
  paths     = ["build_config[*].docker_repository"]
  until     = "5.14.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17072"
}

mended {
  resources = ["google_cloudfunctions2_function"]
  paths     = ["event_trigger[*].trigger_region"]
  until     = "5.18.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17328"
}

mended {
  resources = ["google_cloudfunctions2_function"]
  paths     = ["service_config[*].environment_variables"]
  until     = "5.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18651"
}

mended {
  resources = ["google_cloudfunctions2_function"]
  paths     = ["build_config[*].source[*].storage_source[*].generation"]
  until     = "5.42.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19031"
}

mended {
  resources = ["google_compute_backend_service", "google_compute_region_backend_service"]
  paths     = ["iap"]
  until     = "6.4.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19509"
}

mended {
  resources = ["google_compute_backend_service", "google_compute_region_backend_service"]
  paths     = ["iap[*].oauth2_client_id"]
  until     = "7.24.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26385"
}

mended {
  resources = ["google_compute_backend_service", "google_compute_region_backend_service"]
  paths     = ["iap[*].oauth2_client_id"]
  until     = "7.29.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26975"
}

mended {
  resources = ["google_compute_disk"]
  paths     = ["type"]
  until     = "5.30.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18071"
}

mended {
  resources = ["google_compute_disk"]
  paths     = ["image"]
  until     = "5.35.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18418"
}

mended {
  resources = ["google_compute_disk"]
  paths     = ["image"]
  until     = "7.45.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28712"
}

mended {
  resources = ["google_compute_firewall"]
  paths     = ["source_ranges"]
  until     = "7.17.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25867"
}

mended {
  resources = ["google_compute_firewall_policy_with_rules"]
  paths     = ["rule[*].target_resources"]
  until     = "6.39.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/23170"
}

mended {
  resources = ["google_compute_forwarding_rule"]
  paths     = ["ip_address"]
  until     = "5.2.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16115"
}

mended {
  resources = ["google_compute_forwarding_rule", "google_compute_global_forwarding_rule"]
  paths     = ["ip_address"]
  until     = "5.8.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16550"
}

mended {
  resources = ["google_compute_instance"]
  paths     = ["machine_type"]
  until     = "5.30.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18071"
}

mended {
  resources = ["google_compute_instance"]
  paths     = ["boot_disk[*].initialize_params[*].resource_policies"]
  until     = "6.6.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19692"
}

mended {
  resources = ["google_compute_instance"]
  paths     = ["guest_accelerator"]
  until     = "7.10.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25020"
}

mended {
  resources = ["google_compute_instance"]
  paths     = ["guest_accelerator"]
  until     = "7.11.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25021"
}

mended {
  resources = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  paths     = ["stateful_external_ip", "stateful_internal_ip"]
  until     = "5.12.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16910"
}

mended {
  resources = ["google_compute_interconnect"]
  paths     = ["interconnect_type"]
  until     = "5.39.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18761"
}

mended {
  resources = ["google_compute_network"]
  paths     = ["network_profile"]
  until     = "6.39.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/23164"
}

mended {
  resources = ["google_compute_network_firewall_policy_rule"]
  paths     = ["match[*].src_address_groups", "match[*].dest_address_groups"]
  until     = "6.11.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20148"
}

mended {
  resources = ["google_compute_network_firewall_policy_rule"]
  paths     = ["security_profile_group"]
  until     = "6.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22402"
}

mended {
  resources = ["google_compute_organization_security_policy"]
  paths     = ["display_name"]
  until     = "7.10.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24882"
}

mended {
  resources = ["google_compute_region_backend_service"]
  paths     = ["backend[*].group"]
  until     = "7.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24157"
}

mended {
  resources = ["google_compute_region_commitment"]
  paths     = ["existing_reservations"]
  until     = "7.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27775"
}

mended {
  resources = ["google_compute_region_commitment"]
  paths     = ["existing_reservations"]
  until     = "7.41.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28353"
}

mended {
  resources = ["google_compute_region_network_endpoint_group"]
  paths     = ["psc_data"]
  until     = "6.15.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20783"
}

mended {
  resources = ["google_compute_region_network_endpoint_group"]
  paths     = ["network"]
  until     = "7.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24182"
}

mended {
  resources = ["google_compute_region_security_policy"]
  paths     = ["rules"]
  until     = "6.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/23076"
}

mended {
  resources = ["google_compute_resource_policy"]
  paths = [
    "snapshot_schedule_policy[*].schedule[*].hourly_schedule[*].start_time",
    "snapshot_schedule_policy[*].schedule[*].daily_schedule[*].start_time",
    "snapshot_schedule_policy[*].schedule[*].weekly_schedule[*].day_of_weeks[*].start_time",
  ]
  until    = "6.2.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/pull/19297"
}

mended {
  resources = ["google_compute_router"]
  paths     = ["bgp[*].advertised_ip_ranges"]
  until     = "5.32.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18228"
}

mended {
  resources = ["google_compute_router"]
  paths     = ["bgp[*].advertised_ip_ranges"]
  until     = "5.40.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18869"
}

mended {
  resources = ["google_compute_router"]
  paths     = ["bgp[*].keepalive_interval"]
  until     = "7.41.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28285"
}

mended {
  resources = ["google_compute_router_nat"]
  paths     = ["min_ports_per_vm"]
  until     = "5.18.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17337"
}

mended {
  resources = ["google_compute_security_policy"]
  paths     = ["rule[*].preconfigured_waf_config"]
  until     = "6.11.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20183"
}

mended {
  resources = ["google_compute_security_policy"]
  paths     = ["type"]
  until     = "6.12.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20316"
}

mended {
  resources = ["google_compute_security_policy"]
  paths     = ["recaptcha_options_config"]
  until     = "6.14.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20617"
}

mended {
  resources = ["google_compute_security_policy"]
  paths     = ["adaptive_protection_config"]
  until     = "7.27.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26692"
}

mended {
  resources = ["google_compute_security_policy"]
  paths     = ["rule[*].preconfigured_waf_config"]
  until     = "7.32.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27276"
}

mended {
  resources = ["google_compute_security_policy"]
  paths     = ["rule"]
  until     = "7.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27754"
}

mended {
  resources = ["google_compute_security_policy"]
  paths     = ["adaptive_protection_config[*].layer_7_ddos_defense_config[*].enable"]
  until     = "7.45.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/28751"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["addons_config[*].gce_persistent_disk_csi_driver_config"]
  until     = "5.11.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16794"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["private_cluster_config[*].master_ipv4_cidr_block"]
  until     = "5.23.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17687"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["node_pool_auto_config[*].node_kubelet_config"]
  until     = "5.44.2"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19817"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["node_pool_auto_config[*].node_kubelet_config"]
  until     = "6.7.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19817"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["user_managed_keys_config"]
  until     = "6.11.1"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20314"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["dns_config[*].cluster_dns_scope"]
  until     = "6.25.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21637"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["dns_config[*].cluster_dns_scope"]
  until     = "6.26.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21861"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["fleet"]
  until     = "6.30.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22240"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["user_managed_keys_config"]
  until     = "7.2.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24256"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["enable_l4_ilb_subsetting"]
  until     = "7.13.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25323"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["cluster_autoscaling[*].resource_limits"]
  until     = "7.18.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25929"
}

mended {
  resources = ["google_container_cluster"]
  paths     = ["database_encryption[*].state"]
  until     = "7.30.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27040"
}

mended {
  resources = ["google_container_cluster", "google_container_node_pool"]
  paths     = ["node_config[*].gcfs_config"]
  until     = "5.44.1"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19512"
}

mended {
  resources = ["google_container_cluster", "google_container_node_pool"]
  paths     = ["node_config[*].kubelet_config"]
  until     = "5.44.2"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19817"
}

mended {
  resources = ["google_container_cluster", "google_container_node_pool"]
  paths     = ["node_config[*].resource_labels"]
  until     = "5.45.1"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21082"
}

mended {
  resources = ["google_container_cluster", "google_container_node_pool"]
  paths     = ["node_config[*].gcfs_config"]
  until     = "6.4.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19512"
}

mended {
  resources = ["google_container_cluster", "google_container_node_pool"]
  paths     = ["node_config[*].kubelet_config"]
  until     = "6.7.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19817"
}

mended {
  resources = ["google_container_cluster", "google_container_node_pool"]
  paths     = ["node_config[*].resource_labels"]
  until     = "6.18.1"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21082"
}

mended {
  resources = ["google_container_node_pool"]
  paths     = ["node_config[*].guest_accelerator[*].gpu_driver_installation_config"]
  until     = "5.40.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18835"
}

mended {
  resources = ["google_data_pipeline_pipeline"]
  paths     = ["scheduler_service_account_email"]
  until     = "5.12.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16917"
}

mended {
  resources = ["google_dataflow_job"]
  paths     = ["template_gcs_path"]
  until     = "6.27.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21894"
}

mended {
  resources = ["google_dataproc_cluster"]
  paths     = ["cluster_config[*].software_config[*].image_version"]
  until     = "6.40.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/23207"
}

mended {
  resources = ["google_datastream_connection_profile"]
  paths     = ["create_without_validation"]
  until     = "6.46.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/23711"
}

mended {
  resources = ["google_datastream_stream"]
  paths     = ["source_config[*].mysql_source_config[*].binary_log_position"]
  until     = "7.24.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26435"
}

mended {
  resources = ["google_dialogflow_cx_agent"]
  paths     = ["git_integration_settings"]
  until     = "5.11.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16803"
}

mended {
  resources = ["google_dialogflow_cx_test_case"]
  paths     = ["test_case_conversation_turns[*].virtual_agent_output[*].session_parameters"]
  until     = "7.30.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26985"
}

mended {
  resources = ["google_discovery_engine_data_store"]
  paths     = ["advanced_site_search_config"]
  until     = "7.13.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25387"
}

mended {
  resources = ["google_dns_managed_zone"]
  paths     = ["dnssec_config"]
  until     = "6.4.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19456"
}

mended {
  resources = ["google_gemini_logging_setting_binding"]
  paths     = ["product"]
  until     = "6.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22819"
}

mended {
  resources = ["google_gemini_release_channel_setting_binding"]
  paths     = ["product"]
  until     = "6.37.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22929"
}

mended {
  resources = ["google_gkeonprem_vmware_cluster"]
  paths     = ["vcenter"]
  until     = "6.16.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20837"
}

mended {
  resources = ["google_hypercomputecluster_cluster"]
  paths = [
    "orchestrator[*].slurm[*].login_nodes[*].count",
    "orchestrator[*].slurm[*].node_sets[*].static_node_count",
    "orchestrator[*].slurm[*].node_sets[*].max_dynamic_node_count",
  ]
  until    = "7.30.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/pull/27073"
}

mended {
  resources = ["google_iam_workload_identity_pool"]
  paths     = ["mode"]
  until     = "7.26.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26601"
}

mended {
  resources = ["google_iam_workload_identity_pool_provider"]
  paths     = ["oidc[*].jwks_json"]
  until     = "6.44.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/23526"
}

mended {
  resources = ["google_iam_workload_identity_pool_provider"]
  paths     = ["oidc[*].jwks_json"]
  until     = "7.17.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25847"
}

mended {
  resources = ["google_identity_platform_config"]
  paths     = ["sign_in"]
  until     = "5.0.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/15907"
}

mended {
  resources = ["google_identity_platform_config"]
  paths     = ["sms_region_config"]
  until     = "5.36.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18537"
}

mended {
  resources = ["google_identity_platform_config"]
  paths     = ["sign_in[*].anonymous[*].enabled"]
  until     = "6.12.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20244"
}

mended {
  resources = ["google_identity_platform_config"]
  paths     = ["blocking_functions[*].forward_inbound_credentials"]
  until     = "6.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22384"
}

mended {
  resources = ["google_identity_platform_config"]
  paths     = ["multi_tenant"]
  until     = "7.30.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26986"
}

mended {
  resources = [
    "google_logging_billing_account_sink",
    "google_logging_folder_sink",
    "google_logging_organization_sink",
    "google_logging_project_sink",
  ]
  paths    = ["exclusions[*].filter"]
  until    = "6.7.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/pull/19744"
}

mended {
  resources = ["google_logging_organization_bucket_config"]
  paths     = ["index_configs"]
  until     = "5.36.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18501"
}

mended {
  resources = ["google_memorystore_instance"]
  paths     = ["desired_psc_auto_connections"]
  until     = "7.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24212"
}

mended {
  resources = ["google_memorystore_instance"]
  paths     = ["desired_auto_created_endpoints"]
  until     = "7.13.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25278"
}

mended {
  resources = ["google_model_armor_template"]
  paths     = ["template_metadata"]
  until     = "7.33.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google-beta/pull/12222"
}

mended {
  resources = ["google_monitoring_dashboard"]
  paths     = ["dashboard_json"]
  until     = "5.0.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16014"
}

mended {
  resources = ["google_monitoring_uptime_check_config"]
  paths     = ["monitored_resource[*].labels"]
  until     = "5.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18174"
}

mended {
  resources = ["google_netapp_storage_pool"]
  paths     = ["zone"]
  until     = "6.19.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21060"
}

mended {
  resources = ["google_netapp_storage_pool"]
  paths     = ["total_iops"]
  until     = "7.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24207"
}

mended {
  resources = ["google_netapp_volume"]
  paths     = ["smb_settings"]
  until     = "5.39.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18790"
}

mended {
  resources = ["google_netapp_volume"]
  paths     = ["export_policy[*].rules[*].has_root_access", "export_policy[*].rules[*].squash_mode"]
  until     = "7.4.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24395"
}

mended {
  resources = ["google_network_connectivity_multicloud_data_transfer_config"]
  paths     = ["services"]
  until     = "7.17.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/25767"
}

mended {
  resources = ["google_network_connectivity_regional_endpoint"]
  paths     = ["address"]
  until     = "7.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27923"
}

mended {
  resources = ["google_network_security_authz_policy"]
  paths     = ["policy_profile"]
  until     = "7.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26865"
}

mended {
  resources = ["google_network_security_tls_inspection_policy"]
  paths     = ["min_tls_version", "tls_feature_profile"]
  until     = "6.26.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21788"
}

mended {
  resources = ["google_network_services_gateway"]
  paths     = ["addresses"]
  until     = "5.13.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17035"
}

mended {
  resources = ["google_notebooks_instance"]
  paths     = ["kms_key", "service_account_scopes"]
  until     = "5.17.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17232"
}

mended {
  resources = ["google_notebooks_instance"]
  paths     = ["tags"]
  until     = "5.21.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17559"
}

mended {
  resources = ["google_oracle_database_autonomous_database"]
  paths     = ["odb_network", "odb_subnet"]
  until     = "7.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24184"
}

mended {
  resources = ["google_org_policy_policy"]
  paths     = ["spec[*].rules"]
  until     = "6.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/21981"
}

mended {
  resources = ["google_os_config_patch_deployment"]
  paths     = ["patch_config[*].yum[*].minimal"]
  until     = "7.2.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24247"
}

mended {
  resources = ["google_pubsub_subscription"]
  paths     = ["retry_policy"]
  until     = "6.7.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19784"
}

mended {
  resources = ["google_pubsub_topic"]
  paths     = ["message_storage_policy[*].allowed_persistence_regions"]
  until     = "6.30.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22273"
}

mended {
  resources = ["google_service_networking_connection"]
  paths     = ["reserved_peering_ranges"]
  until     = "7.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27132"
}

mended {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[*].edition"]
  until     = "5.3.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/16215"
}

mended {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[*].insights_config"]
  until     = "5.40.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18962"
}

mended {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[*].data_cache_config"]
  until     = "6.9.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19972"
}

mended {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[*].data_cache_config"]
  until     = "6.14.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20656"
}

mended {
  resources = ["google_sql_database_instance"]
  paths     = ["database_version"]
  until     = "6.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22356"
}

mended {
  resources = ["google_sql_database_instance"]
  paths     = ["replication_cluster[*].failover_dr_replica_name"]
  until     = "6.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22319"
}

mended {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[*].disk_size"]
  until     = "7.4.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24399"
}

mended {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[*].connection_pool_config"]
  until     = "7.36.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/27711"
}

mended {
  resources = ["google_storage_bucket"]
  paths     = ["lifecycle_rule"]
  until     = "5.21.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/17513"
}

mended {
  resources = ["google_storage_bucket"]
  paths     = ["autoclass"]
  until     = "5.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18197"
}

mended {
  resources = ["google_storage_bucket"]
  paths     = ["custom_placement_config"]
  until     = "5.35.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18456"
}

mended {
  resources = ["google_storage_transfer_job"]
  paths     = ["transfer_spec[*].aws_s3_data_source[*].aws_access_key"]
  until     = "5.31.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18190"
}

mended {
  resources = ["google_storage_transfer_job"]
  paths     = ["transfer_spec[*].aws_s3_data_source[*].aws_access_key"]
  until     = "6.17.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/20849"
}

mended {
  resources = ["google_tags_location_tag_binding"]
  paths     = ["parent"]
  until     = "6.41.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/23331"
}

mended {
  resources = ["google_vertex_ai_reasoning_engine"]
  paths     = ["spec"]
  until     = "7.25.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26470"
}

mended {
  resources = ["google_workbench_instance"]
  paths     = ["gce_setup[*].accelerator_configs"]
  until     = "5.35.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/18464"
}

mended {
  resources = ["google_workbench_instance"]
  paths     = ["gce_setup[*].metadata"]
  until     = "5.42.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/19119"
}

mended {
  resources = ["google_workbench_instance"]
  paths     = ["gce_setup[*].metadata"]
  until     = "6.28.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22056"
}

mended {
  resources = ["google_workbench_instance"]
  paths     = ["gce_setup[*].metadata"]
  until     = "6.34.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/22553"
}

mended {
  resources = ["google_workstations_workstation"]
  paths     = ["source_workstation"]
  until     = "7.11.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/24941"
}

mended {
  resources = ["google_workstations_workstation_config"]
  paths     = ["persistent_directories[*].gce_pd[*].reclaim_policy"]
  until     = "7.29.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/pull/26971"
}
