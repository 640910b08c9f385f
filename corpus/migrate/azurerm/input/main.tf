variable "isolated" {
  type    = bool
  default = null
}

resource "azurerm_route_table" "main" {
  name                          = "main"
  location                      = "westeurope"
  resource_group_name           = "network"
  disable_bgp_route_propagation = var.isolated
}

resource "azurerm_subnet" "endpoints" {
  name                                           = "endpoints"
  resource_group_name                            = "network"
  virtual_network_name                           = "main"
  address_prefixes                               = ["10.0.0.0/24"]
  enforce_private_link_endpoint_network_policies = true
}

resource "azurerm_public_ip" "gateway" {
  name                = "gateway"
  location            = "westeurope"
  resource_group_name = "network"
  allocation_method   = "Static"
}

output "isolated" {
  value = azurerm_route_table.main.disable_bgp_route_propagation
}
