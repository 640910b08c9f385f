format  = 1
sources = ["hashicorp/azurerm"]

relation "server-default" {
  resources = ["azurerm_container_app", "azurerm_container_app_job"]
  paths     = ["workload_profile_name"]
  state     = "omitted"
  since     = "3.85.0"
  value     = "Consumption"
  why       = "In an environment with workload profiles, Azure puts an app or job that names none on `Consumption`, and reads that back."
  advice    = "add `workload_profile_name = \"Consumption\"`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containerapps/container_app_resource.go"

  other {
    resources = ["azurerm_container_app_environment"]
    named_in  = "container_app_environment_id"
    when      = { "workload_profile[0].name" = ".+" }
  }
}

relation "not-stored" {
  resources = ["azurerm_container_app", "azurerm_container_app_job"]
  each      = "secret[*]"
  paths     = ["value"]
  when      = { key_vault_secret_id = "https://.+", value = ".+" }
  why       = "A secret that refers to Key Vault is read back without its `value`."
  advice    = "remove `value` from the secret"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containerapps/helpers/container_apps.go"
}

relation "server-default" {
  resources = ["azurerm_container_app_custom_domain"]
  paths     = ["certificate_binding_type"]
  state     = "omitted"
  when      = { container_app_environment_certificate_id = null }
  since     = "3.0.0"
  effect    = "replace"
  why       = "Once Azure has bound a managed certificate, the domain has a binding type. The provider replaces the domain to be rid of it."
  advice    = "ignore changes to `certificate_binding_type` and `container_app_environment_certificate_id`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/container_app_custom_domain.html.markdown"
}
