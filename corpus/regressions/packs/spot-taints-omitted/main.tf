terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "3.89.0" }
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "batch" {
  priority        = "Spot"
  eviction_policy = "Delete"
}
