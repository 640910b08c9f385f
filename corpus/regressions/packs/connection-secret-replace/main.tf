terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.21.1" }
  }
}

resource "azurerm_api_connection" "bus" {
  parameter_values = { connectionString = "made-up" }
}
