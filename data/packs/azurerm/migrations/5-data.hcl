# azurerm 4 to 5: databases, caches and analytics.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_cosmosdb_account" {
    manual "local_authentication_disabled" {
      why = "This is now `local_authentication_enabled`, with the opposite meaning. Rename it and negate the value."
    }
    rename "managed_hsm_key_id" { to = "key_vault_key_id" }
    manual "minimal_tls_version" {
      values = ["Tls", "Tls11"]
      why    = "TLS below 1.2 is no longer accepted. Check that the clients can use 1.2, then write `Tls12`."
    }
  }

  data "azurerm_cosmosdb_account" {
    note "ip_range_filter" {
      on  = "reference"
      why = "This comma-separated string is now a list. Drop any `split()` around it, or use `join(\",\", ...)` where a string is needed."
    }
  }

  resource "azurerm_mssql_server" {
    manual "minimum_tls_version" {
      values = ["Disabled", "1.0", "1.1"]
      why    = "TLS below 1.2 is no longer accepted. Check that the clients can use 1.2, then write `1.2`."
    }
  }

  resource "azurerm_mssql_database" "azurerm_mssql_elasticpool" {
    note "enclave_type" {
      unset    = true
      why      = "Left out, this no longer keeps what Azure has, and clearing it replaces the resource. If the state has a value, write it here."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/mssql/mssql_database_resource.go"
    }
  }

  resource "azurerm_mssql_database" "azurerm_mssql_managed_database" {
    remove "long_term_retention_policy.immutable_backups_enabled" {
      only_if = [false]
      why     = "This argument is gone, and 4.74.0 does not send it to Azure. Delete it, and check in Azure that the backups are immutable."
    }
    note "long_term_retention_policy.weekly_retention" "long_term_retention_policy.monthly_retention" "long_term_retention_policy.yearly_retention" {
      unset = true
      why   = "Left out, this now means `PT0S`, which keeps no such backups. If Azure has a period for them, write it here."
    }
  }

  resource "azurerm_mssql_database" {
    manual "threat_detection_policy.email_account_admins" {
      why = "This is now the boolean `email_account_admins_enabled`. Write true for `Enabled` and false for `Disabled`."
    }
  }

  data "azurerm_mssql_managed_database" {
    manual "long_term_retention_policy.immutable_backups_enabled" {
      why = "This attribute is gone and has no successor. Delete what uses it."
    }
  }

  resource "azurerm_mssql_database_extended_auditing_policy" "azurerm_mssql_server_extended_auditing_policy" {
    manual "storage_endpoint" {
      why = "This is now `blob_storage_endpoint`, with the same value. Rename it."
    }
  }

  resource "azurerm_mssql_server_security_alert_policy" {
    manual "email_account_admins" {
      why = "This is now `email_account_admins_enabled`, with the same value. Rename it."
    }
  }

  resource "azurerm_mssql_server_transparent_data_encryption" "azurerm_mssql_managed_instance_transparent_data_encryption" {
    rename "managed_hsm_key_id" { to = "key_vault_key_id" }
  }

  resource "azurerm_mssql_managed_instance" {
    manual "minimum_tls_version" {
      values = ["1.0", "1.1"]
      why    = "TLS below 1.2 is no longer accepted. Check that the clients can use 1.2, then write `1.2`."
    }
    manual "proxy_override" {
      values = ["Default"]
      why    = "`Default` is no longer accepted. Write `Proxy` or `Redirect`, whichever the instance uses."
    }
    note "proxy_override" {
      unset = true
      why   = "Left out, this now means `Redirect` and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  resource "azurerm_mssql_virtual_machine" {
    # `encryption_password` alone decides.
    remove "auto_backup.encryption_enabled" {}
  }

  resource "azurerm_mysql_flexible_server" {
    rename "customer_managed_key.managed_hsm_key_id" { to = "customer_managed_key.key_vault_key_id" }
    manual "public_network_access_enabled" {
      why = "This attribute is gone. Use `public_network_access == \"Enabled\"`."
    }
  }

  resource "azurerm_redis_cache" {
    manual "minimum_tls_version" {
      values = ["1.0", "1.1"]
      why    = "TLS below 1.2 is no longer accepted. Check that the clients can use 1.2, then write `1.2`."
    }
  }

  resource "azurerm_data_factory_integration_runtime_self_hosted" {
    note "rbac_authorization.resource_id" {
      on  = "argument"
      why = "This must now be the id of an integration runtime, in exact letter case. Check it if it is not taken from that resource."
    }
  }

  resource "azurerm_data_factory_linked_service_azure_blob_storage" {
    rename "key_vault_sas_token" { to = "sas_token_linked_key_vault_key" }
  }

  resource "azurerm_data_factory_linked_service_azure_databricks" {
    rename "msi_work_space_resource_id" { to = "msi_workspace_id" }
  }

  resource "azurerm_data_factory_pipeline" {
    manual "moniter_metrics_after_duration" {
      why = "This is now `monitor_metrics_after_duration`, with the same value. Rename it."
    }
  }

  resource "azurerm_hdinsight_hadoop_cluster" "azurerm_hdinsight_hbase_cluster" "azurerm_hdinsight_interactive_query_cluster" "azurerm_hdinsight_kafka_cluster" "azurerm_hdinsight_spark_cluster" {
    manual "storage_account.storage_resource_id" "storage_account_gen2.storage_resource_id" {
      why = "This is now `storage_account_id`, with the same value. Rename it."
    }
    manual "storage_account.storage_container_id" {
      why = "This is now `storage_container_url`. Rename it, and give it the container's `url`, since its `id` is no longer one."
    }
    manual "storage_account_gen2.managed_identity_resource_id" {
      why = "This is now `user_assigned_identity_id`, with the same value. Rename it."
    }
    manual "tls_min_version" {
      unset = true
      why   = "This is now required. Write the live value, since a change replaces the cluster."
    }
  }

  resource "azurerm_kusto_cluster" {
    rename "language_extensions" { to = "language_extension" }
    manual "virtual_network_configuration" {
      why = "Azure no longer puts a cluster into a virtual network. Reach it through a private endpoint, and delete this block."
    }
  }

  resource "azurerm_kusto_attached_database_configuration" {
    rename "cluster_resource_id" { to = "cluster_id" }
  }

  resource "azurerm_kusto_eventgrid_data_connection" {
    rename "eventgrid_resource_id" { to = "eventgrid_event_subscription_id" }
    rename "managed_identity_resource_id" { to = "managed_identity_id" }
  }

  resource "azurerm_powerbi_embedded" {
    default "mode" { value = "Gen1" }
  }

  resource "azurerm_synapse_spark_pool" {
    manual "spark_version" {
      values = ["3.2", "3.3"]
      why    = "Spark 3.2 and 3.3 are no longer accepted. Move the pool to 3.4 or later."
    }
  }
}
