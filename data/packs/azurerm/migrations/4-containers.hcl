# azurerm 3 to 4: Kubernetes, registries, container groups and container apps.

format  = 1
sources = ["hashicorp/azurerm"]

migration "4.0.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown"

  resource "azurerm_kubernetes_cluster" {
    rename "automatic_channel_upgrade" { to = "automatic_upgrade_channel" }
    rename "node_os_channel_upgrade" { to = "node_os_upgrade_channel" }
    note "node_os_upgrade_channel" {
      unset = true
      why   = "Left out, this now means `NodeImage`, which reimages nodes on its own. If the cluster is on another channel, write that one here."
    }
    rename "api_server_authorized_ip_ranges" { to = "api_server_access_profile.authorized_ip_ranges" }
    remove "api_server_access_profile.vnet_integration_enabled" {
      only_if = [false]
      why     = "This argument is gone. From 4.46.0 on, use `virtual_network_integration_enabled`."
    }
    note "api_server_access_profile.subnet_id" {
      on  = "argument"
      why = "This argument is missing from 4.0.0 and returns in 4.46.0, so require at least that version."
    }
    note "custom_ca_trust_certificates_base64" {
      why = "This argument is missing from 4.0.0 and returns in 4.36.0, so require at least that version."
    }
    remove "enable_pod_security_policy" {
      only_if = [false]
      why     = "AKS no longer has pod security policies. Delete the argument."
    }
    remove "public_network_access_enabled" {
      only_if = [true]
      why     = "This argument is gone, and late 3.x releases ignored it. Delete it, and restrict the API server with `private_cluster_enabled` or `api_server_access_profile`."
    }
    default "image_cleaner_interval_hours" {
      value = 48
      when  = { image_cleaner_enabled = [true] }
      why   = "This no longer defaults to 48. Set it if `image_cleaner_enabled` is true."
    }
    default "auto_scaler_profile.skip_nodes_with_local_storage" { value = true }
    remove "azure_active_directory_role_based_access_control.managed" {
      only_if = [true]
      why     = "Only AKS-managed Entra ID integration is left. Move the cluster to it, then delete `managed` and the client and server application arguments."
    }
    manual "azure_active_directory_role_based_access_control.client_app_id" "azure_active_directory_role_based_access_control.server_app_id" "azure_active_directory_role_based_access_control.server_app_secret" {
      why = "Only AKS-managed Entra ID integration is left. Move the cluster to it, then delete `managed` and the client and server application arguments."
    }
    manual "azure_active_directory_role_based_access_control.tenant_id" {
      unset   = true
      without = ["admin_group_object_ids"]
      why     = "With `managed` gone, this block needs `tenant_id` or `admin_group_object_ids`. The tenant used to default to the provider's own."
    }
    rename "default_node_pool.enable_auto_scaling" { to = "default_node_pool.auto_scaling_enabled" }
    rename "default_node_pool.enable_host_encryption" { to = "default_node_pool.host_encryption_enabled" }
    rename "default_node_pool.enable_node_public_ip" { to = "default_node_pool.node_public_ip_enabled" }
    remove "default_node_pool.custom_ca_trust_enabled" {
      only_if = [false]
      why     = "This preview feature is not in the stable AKS API that the provider now uses. Delete the argument, or manage the feature with the azapi provider."
    }
    manual "default_node_pool.message_of_the_day" {
      why = "This preview feature is not in the stable AKS API that the provider now uses. Delete the argument, or manage the feature with the azapi provider."
    }
    manual "default_node_pool.workload_runtime" {
      values = ["KataMshvVmIsolation"]
      why    = "`KataMshvVmIsolation` is a preview runtime and is no longer accepted. Choose another runtime, or manage the pool with the azapi provider."
    }
    default "default_node_pool.kubelet_config.cpu_cfs_quota_enabled" { value = false }
    manual "default_node_pool.node_taints" {
      why = "The default pool takes no taints. Delete this, and use `only_critical_addons_enabled` or a separate node pool."
    }
    manual "default_node_pool.type" {
      values = ["AvailabilitySet"]
      why    = "`AvailabilitySet` is no longer accepted. Move the cluster to `VirtualMachineScaleSets`."
    }
    remove "network_profile.docker_bridge_cidr" {}
    rename "network_profile.ebpf_data_plane" { to = "network_profile.network_data_plane" }
    manual "network_profile.outbound_ip_address_ids" "network_profile.outbound_ip_prefix_ids" {
      why = "This is gone from `network_profile`. Use the argument of the same name in `load_balancer_profile`."
    }
    manual "service_mesh_profile.revisions" {
      unset = true
      why   = "This is now required. List the Istio revisions that the cluster runs."
    }
    remove "storage_profile.disk_driver_version" {
      only_if = ["v1"]
      why     = "This preview feature is not in the stable AKS API that the provider now uses. Delete the argument, or manage the feature with the azapi provider."
    }
    manual "web_app_routing.dns_zone_id" {
      values = [""]
      why    = "This became the list `dns_zone_ids`. For no zone, write `dns_zone_ids = []`."
    }
    rename "web_app_routing.dns_zone_id" {
      to   = "web_app_routing.dns_zone_ids"
      list = true
    }
    manual "web_app_routing.dns_zone_ids" {
      unset = true
      why   = "This is now required. For no zone, write an empty list."
    }
    manual "windows_profile.admin_password" {
      unset = true
      why   = "This is now required. Set the password of the Windows administrator."
    }
    manual "workload_autoscaler_profile.vertical_pod_autoscaler_controlled_values" "workload_autoscaler_profile.vertical_pod_autoscaler_update_mode" {
      why = "This attribute is gone and has no successor. Stop referring to it."
    }
  }

  resource "azurerm_kubernetes_cluster_node_pool" {
    rename "enable_auto_scaling" { to = "auto_scaling_enabled" }
    rename "enable_host_encryption" { to = "host_encryption_enabled" }
    rename "enable_node_public_ip" { to = "node_public_ip_enabled" }
    remove "custom_ca_trust_enabled" {
      only_if = [false]
      why     = "This preview feature is not in the stable AKS API that the provider now uses. Delete the argument, or manage the feature with the azapi provider."
    }
    manual "message_of_the_day" {
      why = "This preview feature is not in the stable AKS API that the provider now uses. Delete the argument, or manage the feature with the azapi provider."
    }
    manual "workload_runtime" {
      values = ["KataMshvVmIsolation"]
      why    = "`KataMshvVmIsolation` is a preview runtime and is no longer accepted. Choose another runtime, or manage the pool with the azapi provider."
    }
    default "kubelet_config.cpu_cfs_quota_enabled" { value = false }
  }

  resource "azurerm_kubernetes_fleet_manager" {
    note "hub_profile" {
      on  = "argument"
      why = "The provider no longer sends this block to Azure. Delete it."
    }
  }

  data "azurerm_kubernetes_cluster" {
    reference "agent_pool_profile.enable_auto_scaling" { to = "agent_pool_profile.auto_scaling_enabled" }
    reference "agent_pool_profile.enable_node_public_ip" { to = "agent_pool_profile.node_public_ip_enabled" }
    manual "azure_active_directory_role_based_access_control.client_app_id" "azure_active_directory_role_based_access_control.server_app_id" "azure_active_directory_role_based_access_control.managed" "storage_profile.disk_driver_version" {
      why = "This attribute is gone and has no successor. Stop referring to it."
    }
    manual "custom_ca_trust_certificates_base64" {
      why = "The data source no longer reports this preview feature. Stop referring to it."
    }
  }

  data "azurerm_kubernetes_cluster_node_pool" {
    reference "enable_auto_scaling" { to = "auto_scaling_enabled" }
    reference "enable_node_public_ip" { to = "node_public_ip_enabled" }
  }

  resource "azurerm_container_registry" {
    note "encryption.enabled" {
      unset = true
      why   = "The `encryption` block alone now turns encryption on, where it used to need `enabled = true`. Delete the block if the registry is not encrypted."
    }
    remove "encryption.enabled" {
      only_if = [true]
      why     = "The presence of the `encryption` block now turns encryption on. Delete `enabled`, and leave the block out where it was false."
    }
    manual "retention_policy" {
      why = "This block became `retention_policy_in_days`. Set that to `days` (7 if omitted) where the policy was enabled, and leave it out otherwise."
    }
    manual "trust_policy" {
      why = "This block became `trust_policy_enabled`. Give that the value of `enabled`."
    }
    manual "network_rule_set.virtual_network" {
      why = "Virtual network rules are gone from registries. Reach the registry through a private endpoint."
    }
  }

  resource "azurerm_container_group" {
    manual "container.gpu" "container.gpu_limit" {
      why = "Container groups no longer take GPUs. Delete the block."
    }
    note "network_profile_id" {
      on  = "argument"
      why = "This has no effect. Attach the group to its network with `subnet_ids`."
    }
    manual "container.liveness_probe.http_get.scheme" "container.readiness_probe.http_get.scheme" {
      values = ["Http", "Https", "HTTP", "HTTPS"]
      why    = "Case now matters. Write `http` or `https`."
    }
  }

  resource "azurerm_container_app" {
    manual "ingress.custom_domain" {
      on  = "argument"
      why = "This block is now read-only. Declare each domain as an `azurerm_container_app_custom_domain` and import it."
    }
  }

  resource "azurerm_container_app_job" {
    rename "secrets" { to = "secret" }
    rename "registries" { to = "registry" }
  }
}
