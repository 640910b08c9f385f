variable "group" {
  type = string
}

locals {
  group = upper(var.group)
}

resource "azurerm_vpn_gateway_nat_rule" "a" {
  name                = "a"
  resource_group_name = local.group
}
