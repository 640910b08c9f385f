# azurerm 4 to 5: App Service, Logic Apps, API Management, bots and NGINX.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_linux_web_app" "azurerm_linux_web_app_slot" "azurerm_windows_web_app" "azurerm_windows_web_app_slot" {
    manual "site_config.remote_debugging_version" {
      values = ["VS2017", "VS2019"]
      why    = "Only `VS2022` is still accepted. Write that, or delete the argument."
    }
  }

  resource "azurerm_linux_function_app" "azurerm_linux_function_app_slot" {
    manual "site_config.remote_debugging_version" {
      values = ["VS2017", "VS2019"]
      why    = "Only `VS2022` is still accepted. Write that, or delete the argument."
    }
  }

  resource "azurerm_windows_function_app" "azurerm_windows_function_app_slot" {
    manual "site_config.remote_debugging_version" {
      values = ["VS2017", "VS2019"]
      why    = "Only `VS2022` is still accepted. Write that, or delete the argument."
    }
  }

  resource "azurerm_linux_web_app" "azurerm_linux_web_app_slot" {
    manual "site_config.application_stack.ruby_version" {
      why = "The built-in Ruby stack is gone. Run the app from a container image instead."
    }
  }

  data "azurerm_linux_web_app" {
    manual "site_config.application_stack.ruby_version" {
      why = "This attribute is gone and has no successor. Delete what uses it."
    }
  }

  resource "azurerm_windows_web_app" "azurerm_windows_web_app_slot" {
    note "virtual_network_image_pull_enabled" {
      unset = true
      with  = ["virtual_network_subnet_id"]
      why   = "Left out, this now means false and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  resource "azurerm_service_plan" {
    note "app_service_environment_id" {
      on       = "argument"
      when     = { os_type = ["Windows", "WindowsContainer"] }
      why      = "Windows web apps and their slots in an App Service Environment must now set `virtual_network_image_pull_enabled = true`."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/windows_web_app_resource.go"
    }
  }

  resource "azurerm_app_service_managed_certificate" {
    note "custom_hostname_binding_id" {
      on  = "argument"
      why = "This must now be the id of a hostname binding, in exact letter case. Check it if it is not taken from that resource."
    }
  }

  resource "azurerm_static_web_app" {
    manual "identity.type" {
      values = ["SystemAssigned, UserAssigned"]
      why    = "Both kinds of identity at once are no longer accepted. Keep `SystemAssigned` or `UserAssigned`."
    }
  }

  resource "azurerm_logic_app_standard" {
    rename "site_config.public_network_access_enabled" {
      to       = "public_network_access"
      values   = { true = "Enabled", false = "Disabled" }
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/logic/logic_app_standard_resource.go"
    }
    note "public_network_access" {
      unset = true
      why   = "Left out, this now means `Enabled` and no longer keeps what Azure has. If the live value differs, write it here."
    }
    note "client_certificate_mode" {
      unset    = true
      why      = "Left out, this now means `Required`, so an app created from here on demands a client certificate. Write `Optional` if its callers have none."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/logic/logic_app_standard_resource.go"
    }
    manual "site_config.min_tls_version" "site_config.scm_min_tls_version" {
      values = ["1.0", "1.1"]
      why    = "TLS below 1.2 is no longer accepted. Check that the clients can use 1.2, then write `1.2`."
    }
    note "app_service_plan_id" {
      on  = "argument"
      why = "This must now be the id of a service plan, in exact letter case. Check it if it is not taken from that resource."
    }
  }

  data "azurerm_logic_app_standard" {
    manual "site_config.public_network_access_enabled" {
      why = "This attribute is gone. Use `public_network_access == \"Enabled\"`."
    }
  }

  resource "azurerm_api_management" {
    rename "hostname_configuration.developer_portal.key_vault_id" { to = "hostname_configuration.developer_portal.key_vault_certificate_id" }
    rename "hostname_configuration.management.key_vault_id" { to = "hostname_configuration.management.key_vault_certificate_id" }
    rename "hostname_configuration.portal.key_vault_id" { to = "hostname_configuration.portal.key_vault_certificate_id" }
    rename "hostname_configuration.proxy.key_vault_id" { to = "hostname_configuration.proxy.key_vault_certificate_id" }
    rename "hostname_configuration.scm.key_vault_id" { to = "hostname_configuration.scm.key_vault_certificate_id" }
    rename "protocols.enable_http2" { to = "protocols.http2_enabled" }
    rename "security.enable_backend_ssl30" { to = "security.backend_ssl30_enabled" }
    rename "security.enable_backend_tls10" { to = "security.backend_tls10_enabled" }
    rename "security.enable_backend_tls11" { to = "security.backend_tls11_enabled" }
    rename "security.enable_frontend_ssl30" { to = "security.frontend_ssl30_enabled" }
    rename "security.enable_frontend_tls10" { to = "security.frontend_tls10_enabled" }
    rename "security.enable_frontend_tls11" { to = "security.frontend_tls11_enabled" }
  }

  data "azurerm_api_management" {
    reference "hostname_configuration.developer_portal.key_vault_id" { to = "hostname_configuration.developer_portal.key_vault_certificate_id" }
    reference "hostname_configuration.management.key_vault_id" { to = "hostname_configuration.management.key_vault_certificate_id" }
    reference "hostname_configuration.portal.key_vault_id" { to = "hostname_configuration.portal.key_vault_certificate_id" }
    reference "hostname_configuration.proxy.key_vault_id" { to = "hostname_configuration.proxy.key_vault_certificate_id" }
    reference "hostname_configuration.scm.key_vault_id" { to = "hostname_configuration.scm.key_vault_certificate_id" }
  }

  resource "azurerm_api_management_custom_domain" {
    rename "developer_portal.key_vault_id" { to = "developer_portal.key_vault_certificate_id" }
    rename "gateway.key_vault_id" { to = "gateway.key_vault_certificate_id" }
    rename "management.key_vault_id" { to = "management.key_vault_certificate_id" }
    rename "portal.key_vault_id" { to = "portal.key_vault_certificate_id" }
    rename "scm.key_vault_id" { to = "scm.key_vault_certificate_id" }
  }

  resource "azurerm_bot_channel_ms_teams" {
    rename "enable_calling" { to = "calling_enabled" }
  }

  resource "azurerm_bot_channels_registration" "azurerm_bot_service_azure_bot" "azurerm_bot_web_app" {
    manual "microsoft_app_type" {
      unset = true
      why   = "This is now required. Write the live value, since a change replaces the bot."
    }
  }

  resource "azurerm_spring_cloud_connection" {
    manual "client_type" {
      values = ["none"]
      why    = "`none` is no longer accepted. Leave the argument out, which means the same."
    }
  }

  resource "azurerm_nginx_deployment" {
    remove "managed_resource_group" {}
    remove "diagnose_support_enabled" {
      only_if = [true]
      why     = "This switch is gone, and metrics are on by default. Delete it."
    }
    manual "logging_storage_account" {
      why = "This block is gone. Send the logs to the account with an `azurerm_monitor_diagnostic_setting`."
    }
  }

  data "azurerm_nginx_deployment" {
    manual "diagnose_support_enabled" "logging_storage_account" "managed_resource_group" {
      why = "This attribute is gone and has no successor. Delete what uses it."
    }
  }

  data "azurerm_nginx_configuration" {
    manual "protected_file.content" {
      why = "This attribute is gone and has no successor. Delete what uses it."
    }
  }
}
