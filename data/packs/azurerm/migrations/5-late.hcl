# azurerm 4 to 5: arguments that came after 4.74.0, the newest schema that the steps are checked against.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_data_factory_linked_service_mysql" {
    manual "driver_version" {
      unset    = true
      why      = "The default goes from `V1` to `V2`. Write `V1` to keep an existing service as it is, or `V2`, which a new one needs."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.0/internal/services/datafactory/data_factory_linked_service_mysql_resource.go"
    }
  }

  resource "azurerm_container_registry" {
    manual "georeplications.global_endpoint_routing_enabled" {
      unset   = true
      without = ["regional_endpoint_enabled"]
      why     = "This is now required. Write false, which is what leaving out `regional_endpoint_enabled` meant."
    }
  }
}
