format  = 1
sources = ["hashicorp/azurerm"]

relation "deferred-read" {
  resources = ["azurerm_role_assignment"]
  paths     = ["scope", "principal_id", "role_definition_id"]
  effect    = "replace"
  why       = "A role assignment is replaced when its scope, principal or role is not known at plan time."
  advice    = "pass the value in as a variable, or remove the `depends_on` that puts the lookup off"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/authorization/role_assignment_resource.go"
}

relation "deferred-read" {
  resources = [
    "azurerm_virtual_network",
    "azurerm_network_security_group",
    "azurerm_route_table",
    "azurerm_public_ip",
    "azurerm_network_interface",
    "azurerm_private_endpoint",
    "azurerm_storage_account",
    "azurerm_key_vault",
    "azurerm_kubernetes_cluster",
    "azurerm_container_registry",
    "azurerm_log_analytics_workspace",
    "azurerm_application_insights",
    "azurerm_user_assigned_identity",
    "azurerm_service_plan",
    "azurerm_managed_disk",
    "azurerm_mssql_server",
    "azurerm_postgresql_flexible_server",
    "azurerm_linux_virtual_machine",
    "azurerm_windows_virtual_machine",
    "azurerm_linux_web_app",
    "azurerm_windows_web_app",
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
  ]
  paths    = ["location"]
  effect   = "replace"
  why      = "An Azure resource cannot move to another region, so a `location` that is not yet known replaces it."
  advice   = "pass the value in as a variable, or remove the `depends_on` that puts the lookup off"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/virtual_network.html.markdown"
}

relation "deferred-read" {
  resources = ["azurerm_private_endpoint"]
  paths     = ["subnet_id", "private_service_connection[0].private_connection_resource_id"]
  effect    = "replace"
  why       = "A private endpoint is replaced when its subnet or its target is not known at plan time."
  advice    = "pass the value in as a variable, or remove the `depends_on` that puts the lookup off"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/private_endpoint.html.markdown"
}

relation "deferred-read" {
  resources = [
    "azurerm_key_vault_secret",
    "azurerm_key_vault_key",
    "azurerm_key_vault_certificate",
    "azurerm_key_vault_access_policy",
  ]
  paths    = ["key_vault_id"]
  effect   = "replace"
  why      = "What a vault holds is replaced when the vault's id is not known at plan time."
  advice   = "pass the value in as a variable, or remove the `depends_on` that puts the lookup off"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/key_vault_secret.html.markdown"
}

relation "deferred-read" {
  resources = ["azurerm_key_vault_access_policy"]
  paths     = ["object_id", "tenant_id"]
  effect    = "replace"
  why       = "An access policy is replaced when its principal or tenant is not known at plan time."
  advice    = "pass the value in as a variable, or remove the `depends_on` that puts the lookup off"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/key_vault_access_policy.html.markdown"
}

relation "deferred-read" {
  resources = ["azurerm_private_dns_zone_virtual_network_link"]
  paths     = ["virtual_network_id"]
  effect    = "replace"
  why       = "A private zone's link is replaced when its network is not known at plan time."
  advice    = "pass the value in as a variable, or remove the `depends_on` that puts the lookup off"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/private_dns_zone_virtual_network_link.html.markdown"
}

relation "deferred-read" {
  resources = ["azurerm_virtual_network_peering"]
  paths     = ["remote_virtual_network_id"]
  effect    = "replace"
  why       = "A peering is replaced when the remote network is not known at plan time."
  advice    = "pass the value in as a variable, or remove the `depends_on` that puts the lookup off"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/virtual_network_peering.html.markdown"
}

relation "deferred-read" {
  resources = [
    "azurerm_subnet_network_security_group_association",
    "azurerm_subnet_route_table_association",
    "azurerm_subnet_nat_gateway_association",
  ]
  paths    = ["subnet_id"]
  effect   = "replace"
  why      = "A subnet's association is replaced when the subnet's id is not known at plan time."
  advice   = "pass the value in as a variable, or remove the `depends_on` that puts the lookup off"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/subnet_route_table_association.html.markdown"
}
