format  = 1
sources = ["Azure/azapi"]

spelling "plan-id" {
  pattern     = "(.*/)serverFarms/(.*)"
  replacement = "$${1}serverfarms/$2"
}

model {
  rule      = "value-spelling"
  resources = ["azapi_resource", "azapi_update_resource"]
  paths     = ["body.properties.serverFarmId"]
  when      = { type = "(?i)Microsoft\\.Web/sites(/slots)?@.+" }
  unless    = { ignore_casing = "true|\\x01" }
  why       = "Azure reads `serverFarms` in a web site's plan id back as `serverfarms`."
  known     = "read"
  evidence  = "https://github.com/Azure/terraform-azurerm-avm-res-web-site/issues/281"
  stored    = ["plan-id"]
}
