format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "autoscaled" {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[0].disk_size"]
  unless    = { "settings[0].disk_autoresize" = "false" }
  until     = "7.4.0"
  effect    = "replace"
  why       = "The disk grows by itself unless `disk_autoresize` is false, and before 7.4.0 the plan then asks for the old size."
  advice    = "ignore changes to `settings[0].disk_size`, or upgrade the provider"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/sql_database_instance.html.markdown"
}

relation "not-stored" {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[0].data_cache_config"]
  state     = "hollow"
  unless    = { "settings[0].edition" = "ENTERPRISE_PLUS" }
  until     = "6.14.0"
  why       = "A data cache that is turned off is not read back before provider 6.14.0."
  advice    = "leave the block out, or upgrade the provider"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md"
}

relation "not-stored" {
  resources = ["google_sql_database_instance"]
  paths     = ["settings[0].connection_pool_config"]
  state     = "hollow"
  until     = "7.36.0"
  why       = "Cloud SQL returns nothing for a connection pool that is off, which the provider allows for from 7.36.0."
  advice    = "leave the block out, or upgrade the provider"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go"
}
