format  = 1
sources = ["hashicorp/azurerm"]

relation "not-stored" {
  resources = [
    "azurerm_linux_web_app",
    "azurerm_windows_web_app",
    "azurerm_linux_web_app_slot",
    "azurerm_windows_web_app_slot",
  ]
  paths = [
    "app_settings[\"DIAGNOSTICS_AZUREBLOBCONTAINERSASURL\"]",
    "app_settings[\"DIAGNOSTICS_AZUREBLOBRETENTIONINDAYS\"]",
    "app_settings[\"WEBSITE_HTTPLOGGING_CONTAINER_URL\"]",
    "app_settings[\"WEBSITE_HTTPLOGGING_RETENTION_DAYS\"]",
    "app_settings[\"WEBSITE_VNET_ROUTE_ALL\"]",
  ]
  since    = "3.0.0"
  until    = "3.63.0"
  why      = "The provider takes this key out of a web app's `app_settings` when it reads them, and later releases refuse it."
  advice   = "use the `logs` block, or `vnet_route_all_enabled` in `site_config`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.62.1/internal/services/appservice/helpers/common_web_app_schema.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_web_app",
    "azurerm_windows_web_app",
    "azurerm_linux_web_app_slot",
    "azurerm_windows_web_app_slot",
  ]
  paths = [
    "app_settings[\"spring.datasource.password\"]",
    "app_settings[\"spring.datasource.url\"]",
    "app_settings[\"spring.datasource.username\"]",
  ]
  since    = "3.35.0"
  until    = "3.63.0"
  why      = "The provider takes this key out of a web app's `app_settings` when it reads them, and later releases refuse it."
  advice   = "remove it, or ignore changes to this key of `app_settings`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.62.1/internal/services/appservice/helpers/common_web_app_schema.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_web_app",
    "azurerm_windows_web_app",
    "azurerm_linux_web_app_slot",
    "azurerm_windows_web_app_slot",
  ]
  paths    = ["app_settings[\"WEBSITE_HEALTHCHECK_MAXPINGFAILURES\"]"]
  since    = "3.39.0"
  until    = "3.63.0"
  why      = "The provider takes this key out of a web app's `app_settings` when it reads them, and later releases refuse it."
  advice   = "use `health_check_eviction_time_in_min` in `site_config`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.62.1/internal/services/appservice/helpers/common_web_app_schema.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_web_app",
    "azurerm_windows_web_app",
    "azurerm_linux_web_app_slot",
    "azurerm_windows_web_app_slot",
  ]
  paths = [
    "app_settings[\"DIAGNOSTICS_AZUREBLOBCONTAINERSASURL\"]",
    "app_settings[\"DIAGNOSTICS_AZUREBLOBRETENTIONINDAYS\"]",
    "app_settings[\"WEBSITE_HTTPLOGGING_CONTAINER_URL\"]",
    "app_settings[\"WEBSITE_HTTPLOGGING_RETENTION_DAYS\"]",
    "app_settings[\"WEBSITE_VNET_ROUTE_ALL\"]",
    "app_settings[\"WEBSITE_HEALTHCHECK_MAXPINGFAILURES\"]",
    "app_settings[\"spring.datasource.password\"]",
    "app_settings[\"spring.datasource.url\"]",
    "app_settings[\"spring.datasource.username\"]",
  ]
  since    = "3.63.0"
  effect   = "error"
  why      = "The provider takes this key out of a web app's `app_settings` when it reads them, and later releases refuse it."
  advice   = "remove it, and use `logs` or `site_config` where they have an argument for it"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.63.0/internal/services/appservice/validate/app_settings.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_web_app",
    "azurerm_windows_web_app",
    "azurerm_linux_web_app_slot",
    "azurerm_windows_web_app_slot",
  ]
  paths = [
    "app_settings[\"DOCKER_REGISTRY_SERVER_URL\"]",
    "app_settings[\"DOCKER_REGISTRY_SERVER_USERNAME\"]",
    "app_settings[\"DOCKER_REGISTRY_SERVER_PASSWORD\"]",
  ]
  when     = { "site_config[0].application_stack[0].docker_image_name" = ".+" }
  since    = "3.63.0"
  until    = "4.0.0"
  why      = "The provider takes this key out of a web app's `app_settings` when it reads them, and later releases refuse it."
  advice   = "use `docker_registry_url`, `docker_registry_username` and `docker_registry_password`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.117.1/internal/services/appservice/linux_web_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_web_app",
    "azurerm_windows_web_app",
    "azurerm_linux_web_app_slot",
    "azurerm_windows_web_app_slot",
  ]
  paths = [
    "app_settings[\"DOCKER_REGISTRY_SERVER_URL\"]",
    "app_settings[\"DOCKER_REGISTRY_SERVER_USERNAME\"]",
    "app_settings[\"DOCKER_REGISTRY_SERVER_PASSWORD\"]",
  ]
  since    = "4.0.0"
  effect   = "error"
  why      = "The provider takes this key out of a web app's `app_settings` when it reads them, and later releases refuse it."
  advice   = "use `docker_registry_url`, `docker_registry_username` and `docker_registry_password`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.0.0/internal/services/appservice/validate/app_settings.go"
}
