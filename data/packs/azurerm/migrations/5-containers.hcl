# azurerm 4 to 5: AKS, registries and Container Apps.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_kubernetes_cluster" {
    rename "default_node_pool.kubelet_config.container_log_max_line" { to = "default_node_pool.kubelet_config.container_log_max_files" }
    rename "default_node_pool.linux_os_config.transparent_huge_page_enabled" { to = "default_node_pool.linux_os_config.transparent_huge_page" }
    manual "node_provisioning_profile" {
      unset = true
      why   = "This block is now required. Add it with `mode = \"Manual\"`, or `\"Auto\"` if the cluster provisions its own nodes."
    }
    # No `default`: false would replace a cluster whose issuer is already on.
    manual "oidc_issuer_enabled" {
      unset    = true
      why      = "Left out, this now turns the OIDC issuer on, which cannot be undone. Write the live value, since going from true to false replaces the cluster."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containers/kubernetes_cluster_resource.go"
    }
  }

  resource "azurerm_kubernetes_cluster_node_pool" {
    rename "kubelet_config.container_log_max_line" { to = "kubelet_config.container_log_max_files" }
    rename "linux_os_config.transparent_huge_page_enabled" { to = "linux_os_config.transparent_huge_page" }
  }

  resource "azurerm_container_registry" {
    remove "trust_policy_enabled" {
      only_if = [false]
      why     = "Azure is retiring content trust, and this argument is gone. Sign images another way, and delete it."
    }
    manual "georeplications.regional_endpoint_enabled" {
      why = "This is now `global_endpoint_routing_enabled`, with the same value. Rename it."
    }
    note "encryption" {
      unset = true
      with  = ["identity"]
      when  = { sku = ["Premium"] }
      why   = "Left out, this now means no customer-managed key and no longer keeps what Azure has. If the registry has such a key, write the block."
    }
  }

  resource "azurerm_container_app_environment" {
    # No `default`: `log-analytics` is refused where the workspace turns out to be null.
    manual "logs_destination" {
      unset = true
      with  = ["log_analytics_workspace_id"]
      why   = "A workspace no longer implies the destination. Write `logs_destination = \"log-analytics\"`, or null where the workspace is null."
    }
    manual "logs_destination" {
      values   = [""]
      why      = "An empty string is no longer accepted. Leave the argument out to only stream the logs."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containerapps/container_app_environment_resource.go"
    }
  }

  resource "azurerm_container_app" "azurerm_container_app_job" {
    manual "template.container.liveness_probe.termination_grace_period_seconds" {
      why = "A probe no longer has a grace period of its own. Delete what sets or reads it."
    }
    manual "template.container.startup_probe.termination_grace_period_seconds" {
      why = "A probe no longer has a grace period of its own. Delete what sets or reads it."
    }
  }

  data "azurerm_container_app" {
    manual "template.container.liveness_probe.termination_grace_period_seconds" {
      why = "A probe no longer has a grace period of its own. Delete what sets or reads it."
    }
    manual "template.container.startup_probe.termination_grace_period_seconds" {
      why = "A probe no longer has a grace period of its own. Delete what sets or reads it."
    }
  }
}
