terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.47.0" }
  }
}

resource "azurerm_cognitive_account" "foundry" {
  kind                       = "AIServices"
  project_management_enabled = true
}

resource "azurerm_cognitive_account_customer_managed_key" "foundry" {
  cognitive_account_id = azurerm_cognitive_account.foundry.id
}
