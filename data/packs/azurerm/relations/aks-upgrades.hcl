format  = 1
sources = ["hashicorp/azurerm"]

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["kubernetes_version"]
  when      = { automatic_upgrade_channel = "patch", kubernetes_version = "[0-9]+\\.[0-9]+\\.[0-9]+" }
  since     = "4.0.0"
  why       = "`automatic_upgrade_channel = \"patch\"` moves the control plane to the newest patch, and the plan then asks for a downgrade."
  advice    = "ignore changes to `kubernetes_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-aks/pull/281"
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["default_node_pool[0].orchestrator_version"]
  when      = { automatic_upgrade_channel = "patch", "default_node_pool[0].orchestrator_version" = "[0-9]+\\.[0-9]+\\.[0-9]+" }
  since     = "4.0.0"
  why       = "`automatic_upgrade_channel = \"patch\"` moves the default pool to the newest patch, past its `orchestrator_version`."
  advice    = "ignore changes to `orchestrator_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26946"
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["kubernetes_version"]
  when      = { automatic_upgrade_channel = "stable|rapid", kubernetes_version = "[0-9]+\\.[0-9]+(\\.[0-9]+)?" }
  since     = "4.0.0"
  why       = "A `stable` or `rapid` `automatic_upgrade_channel` moves the control plane to newer minor versions, and the plan then asks for a downgrade."
  advice    = "ignore changes to `kubernetes_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-aks/pull/281"
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["default_node_pool[0].orchestrator_version"]
  when      = { automatic_upgrade_channel = "stable|rapid", "default_node_pool[0].orchestrator_version" = "[0-9]+\\.[0-9]+(\\.[0-9]+)?" }
  since     = "4.0.0"
  why       = "A `stable` or `rapid` `automatic_upgrade_channel` moves the default pool to newer minor versions, past its `orchestrator_version`."
  advice    = "ignore changes to `orchestrator_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-aks/pull/281"
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster_node_pool"]
  paths     = ["orchestrator_version"]
  when      = { orchestrator_version = "[0-9]+\\.[0-9]+\\.[0-9]+" }
  since     = "4.0.0"
  why       = "The cluster's `automatic_upgrade_channel` also moves this pool to the newest patch, past its `orchestrator_version`."
  advice    = "ignore changes to `orchestrator_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26946"

  other {
    resources = ["azurerm_kubernetes_cluster"]
    named_in  = "kubernetes_cluster_id"
    when      = { automatic_upgrade_channel = "patch" }
  }
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster_node_pool"]
  paths     = ["orchestrator_version"]
  when      = { orchestrator_version = "[0-9]+\\.[0-9]+(\\.[0-9]+)?" }
  since     = "4.0.0"
  why       = "The cluster's `automatic_upgrade_channel` also moves this pool to newer minor versions, past its `orchestrator_version`."
  advice    = "ignore changes to `orchestrator_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-aks/pull/281"

  other {
    resources = ["azurerm_kubernetes_cluster"]
    named_in  = "kubernetes_cluster_id"
    when      = { automatic_upgrade_channel = "stable|rapid" }
  }
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["kubernetes_version"]
  when      = { automatic_channel_upgrade = "patch", kubernetes_version = "[0-9]+\\.[0-9]+\\.[0-9]+" }
  until     = "4.0.0"
  why       = "`automatic_channel_upgrade = \"patch\"` moves the control plane to the newest patch, and the plan then asks for a downgrade."
  advice    = "ignore changes to `kubernetes_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-aks/pull/281"
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["default_node_pool[0].orchestrator_version"]
  when      = { automatic_channel_upgrade = "patch", "default_node_pool[0].orchestrator_version" = "[0-9]+\\.[0-9]+\\.[0-9]+" }
  until     = "4.0.0"
  why       = "`automatic_channel_upgrade = \"patch\"` moves the default pool to the newest patch, past its `orchestrator_version`."
  advice    = "ignore changes to `orchestrator_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26946"
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["kubernetes_version"]
  when      = { automatic_channel_upgrade = "stable|rapid", kubernetes_version = "[0-9]+\\.[0-9]+(\\.[0-9]+)?" }
  until     = "4.0.0"
  why       = "A `stable` or `rapid` `automatic_channel_upgrade` moves the control plane to newer minor versions, and the plan then asks for a downgrade."
  advice    = "ignore changes to `kubernetes_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-aks/pull/281"
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster"]
  paths     = ["default_node_pool[0].orchestrator_version"]
  when      = { automatic_channel_upgrade = "stable|rapid", "default_node_pool[0].orchestrator_version" = "[0-9]+\\.[0-9]+(\\.[0-9]+)?" }
  until     = "4.0.0"
  why       = "A `stable` or `rapid` `automatic_channel_upgrade` moves the default pool to newer minor versions, past its `orchestrator_version`."
  advice    = "ignore changes to `orchestrator_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-aks/pull/281"
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster_node_pool"]
  paths     = ["orchestrator_version"]
  when      = { orchestrator_version = "[0-9]+\\.[0-9]+\\.[0-9]+" }
  until     = "4.0.0"
  why       = "The cluster's `automatic_channel_upgrade` also moves this pool to the newest patch, past its `orchestrator_version`."
  advice    = "ignore changes to `orchestrator_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/issues/26946"

  other {
    resources = ["azurerm_kubernetes_cluster"]
    named_in  = "kubernetes_cluster_id"
    when      = { automatic_channel_upgrade = "patch" }
  }
}

relation "version-drift" {
  resources = ["azurerm_kubernetes_cluster_node_pool"]
  paths     = ["orchestrator_version"]
  when      = { orchestrator_version = "[0-9]+\\.[0-9]+(\\.[0-9]+)?" }
  until     = "4.0.0"
  why       = "The cluster's `automatic_channel_upgrade` also moves this pool to newer minor versions, past its `orchestrator_version`."
  advice    = "ignore changes to `orchestrator_version` or leave it out, or stop the automatic upgrades"
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-aks/pull/281"

  other {
    resources = ["azurerm_kubernetes_cluster"]
    named_in  = "kubernetes_cluster_id"
    when      = { automatic_channel_upgrade = "stable|rapid" }
  }
}
