format  = 1
sources = ["hashicorp/azurerm"]

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
    "azurerm_function_app_flex_consumption",
  ]
  paths    = ["app_settings[\"APPLICATIONINSIGHTS_CONNECTION_STRING\"]"]
  why      = "The provider reads a function app's Application Insights connection string into `site_config`, so `app_settings` never has it."
  advice   = "move it to `application_insights_connection_string` in `site_config`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
    "azurerm_function_app_flex_consumption",
  ]
  paths    = ["app_settings[\"APPINSIGHTS_INSTRUMENTATIONKEY\"]"]
  why      = "The provider reads a function app's instrumentation key into `site_config`, so `app_settings` never has it."
  advice   = "move it to `application_insights_key` in `site_config`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
  ]
  paths    = ["app_settings[\"FUNCTIONS_EXTENSION_VERSION\"]"]
  why      = "The provider takes the version of the Functions runtime out of `app_settings` when it reads them."
  advice   = "use `functions_extension_version`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
    "azurerm_function_app_flex_consumption",
  ]
  paths    = ["app_settings[\"AzureWebJobsStorage\"]"]
  why      = "The provider takes `AzureWebJobsStorage` apart into the app's storage arguments, and leaves it out of `app_settings`."
  advice   = "remove it, and use the storage arguments of the app"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
  ]
  paths    = ["app_settings[\"AzureWebJobsStorage__accountName\"]"]
  why      = "The provider reads this setting as `storage_uses_managed_identity`, and leaves it out of `app_settings`."
  advice   = "remove it, and set `storage_account_name` and `storage_uses_managed_identity = true`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
  ]
  paths    = ["app_settings[\"AzureWebJobsDashboard\"]", "app_settings[\"AzureWebJobsDashboard__accountName\"]"]
  why      = "The provider reads the dashboard setting as `builtin_logging_enabled`, and leaves it out of `app_settings`."
  advice   = "use `builtin_logging_enabled`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
  ]
  paths    = ["app_settings[\"WEBSITE_NODE_DEFAULT_VERSION\"]"]
  why      = "The provider drops the Node.js version from a function app's `app_settings` when it reads them."
  advice   = "use `node_version` in `application_stack`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
  ]
  paths = [
    "app_settings[\"DOCKER_REGISTRY_SERVER_URL\"]",
    "app_settings[\"DOCKER_REGISTRY_SERVER_USERNAME\"]",
    "app_settings[\"DOCKER_REGISTRY_SERVER_PASSWORD\"]",
  ]
  why      = "The provider reads a function app's registry settings into `application_stack`, so `app_settings` never has them."
  advice   = "move them to the `docker` block of `application_stack`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
  ]
  paths    = ["app_settings[\"WEBSITE_VNET_ROUTE_ALL\"]"]
  why      = "The provider drops `WEBSITE_VNET_ROUTE_ALL` from a function app's settings when it reads them."
  advice   = "use `vnet_route_all_enabled` in `site_config`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
    "azurerm_function_app_flex_consumption",
  ]
  paths    = ["app_settings[\"WEBSITE_HEALTHCHECK_MAXPINGFAILURES\"]"]
  why      = "The provider reads the health check's limit into `site_config`, so a function app's `app_settings` never has it."
  advice   = "use `health_check_eviction_time_in_min` in `site_config`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
  ]
  paths    = ["app_settings[\"WEBSITE_HTTPLOGGING_RETENTION_DAYS\"]"]
  why      = "The provider drops the retention of HTTP logs from a function app's settings when it reads them."
  advice   = "use `retention_period_days` in `app_service_logs`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"
}

relation "not-stored" {
  resources = ["azurerm_function_app_flex_consumption"]
  paths     = ["app_settings[\"DEPLOYMENT_STORAGE_CONNECTION_STRING\"]"]
  why       = "The provider writes the deployment storage's connection string itself, and hides it on reading."
  advice    = "remove it, and use `storage_access_key`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/function_app_flex_consumption_resource.go"
}

relation "not-stored" {
  resources = ["azurerm_windows_web_app", "azurerm_windows_web_app_slot"]
  paths     = ["app_settings[\"WEBSITE_NODE_DEFAULT_VERSION\"]"]
  since     = "3.63.0"
  why       = "The provider reads a Windows web app's Node.js version into `application_stack`, so `app_settings` never has it."
  advice    = "use `node_version` in `application_stack`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/helpers/windows_web_app_schema.go"
}

relation "not-stored" {
  resources = ["azurerm_logic_app_standard"]
  paths = [
    "app_settings[\"FUNCTIONS_EXTENSION_VERSION\"]",
    "app_settings[\"APP_KIND\"]",
    "app_settings[\"AzureWebJobsStorage\"]",
    "app_settings[\"AzureWebJobsDashboard\"]",
    "app_settings[\"AzureFunctionsJobHost__extensionBundle__id\"]",
    "app_settings[\"AzureFunctionsJobHost__extensionBundle__version\"]",
    "app_settings[\"WEBSITE_CONTENTSHARE\"]",
    "app_settings[\"WEBSITE_CONTENTAZUREFILECONNECTIONSTRING\"]",
  ]
  why      = "The provider writes this setting of a logic app from other arguments, and hides it on reading."
  advice   = "remove it, and use `version`, `bundle_version` or the storage arguments"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/logic/logic_app_standard_resource.go"
}
