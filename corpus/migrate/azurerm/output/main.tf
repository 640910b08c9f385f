variable "isolated" {
  type    = bool
  default = null
}

resource "azurerm_route_table" "main" {
  name                          = "main"
  location                      = "westeurope"
  resource_group_name           = "network"
  bgp_route_propagation_enabled = var.isolated == null ? null : !var.isolated
}

resource "azurerm_subnet" "endpoints" {
  name                              = "endpoints"
  resource_group_name               = "network"
  virtual_network_name              = "main"
  address_prefixes                  = ["10.0.0.0/24"]
  private_endpoint_network_policies = "Disabled"
}

resource "azurerm_public_ip" "gateway" {
  name                = "gateway"
  location            = "westeurope"
  resource_group_name = "network"
  allocation_method   = "Static"
  sku                 = "Basic"
}

output "isolated" {
  value = !azurerm_route_table.main.bgp_route_propagation_enabled
}
