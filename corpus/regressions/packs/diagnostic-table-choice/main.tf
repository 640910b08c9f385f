terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

resource "azurerm_virtual_network" "hub" {}

resource "azurerm_monitor_diagnostic_setting" "hub" {
  target_resource_id             = azurerm_virtual_network.hub.id
  log_analytics_destination_type = "AzureDiagnostics"
}

resource "azurerm_key_vault" "vault" {}

resource "azurerm_monitor_diagnostic_setting" "vault" {
  target_resource_id             = azurerm_key_vault.vault.id
  log_analytics_destination_type = "AzureDiagnostics"
}

resource "azurerm_linux_web_app" "shop" {}

resource "azurerm_monitor_diagnostic_setting" "shop" {
  target_resource_id             = azurerm_linux_web_app.shop.id
  log_analytics_destination_type = "Dedicated"
}

resource "azurerm_cognitive_account" "speech" {}

resource "azurerm_monitor_diagnostic_setting" "speech" {
  target_resource_id             = azurerm_cognitive_account.speech.id
  log_analytics_destination_type = "Dedicated"
}

resource "azurerm_data_factory" "factory" {}

resource "azurerm_monitor_diagnostic_setting" "factory" {
  target_resource_id             = azurerm_data_factory.factory.id
  log_analytics_destination_type = "Dedicated"
}
