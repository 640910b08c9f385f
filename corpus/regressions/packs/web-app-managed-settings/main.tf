terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "3.62.1" }
  }
}

resource "azurerm_linux_web_app" "routes" {
  app_settings = { WEBSITE_VNET_ROUTE_ALL = "1" }
}

resource "azurerm_windows_web_app" "spring" {
  app_settings = { "spring.datasource.username" = "shop" }
}

resource "azurerm_linux_web_app_slot" "pings" {
  app_settings = { WEBSITE_HEALTHCHECK_MAXPINGFAILURES = "5" }
}

resource "azurerm_linux_web_app" "registry" {
  app_settings = { DOCKER_REGISTRY_SERVER_URL = "https://example.com" }
}
