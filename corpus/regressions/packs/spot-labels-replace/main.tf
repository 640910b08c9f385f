terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "3.5.0" }
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "batch" {
  priority        = "Spot"
  eviction_policy = "Delete"
  node_labels     = { team = "batch" }
  node_taints     = ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"]
}
