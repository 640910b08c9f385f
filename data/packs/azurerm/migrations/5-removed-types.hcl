# azurerm 4 to 5: types that are gone.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_ai_services" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_cognitive_account` with `kind = \"AIServices\"`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_app_service" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_linux_web_app` or `azurerm_windows_web_app`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_app_service_active_slot" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_web_app_active_slot` or `azurerm_function_app_active_slot`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_app_service_hybrid_connection" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_web_app_hybrid_connection` or `azurerm_function_app_hybrid_connection`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_app_service_plan" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_service_plan`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_app_service_slot" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_linux_web_app_slot` or `azurerm_windows_web_app_slot`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_app_service_source_control_token" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_source_control_token`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_function_app" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_linux_function_app` or `azurerm_windows_function_app`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_function_app_slot" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_linux_function_app_slot` or `azurerm_windows_function_app_slot`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_static_site" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_static_web_app`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_static_site_custom_domain" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_static_web_app_custom_domain`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_databricks_workspace_customer_managed_key" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_databricks_workspace_root_dbfs_customer_managed_key`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_extended_custom_location" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_extended_location_custom_location`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_network_packet_capture" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_virtual_machine_packet_capture` or `azurerm_virtual_machine_scale_set_packet_capture`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_restore_point_collection" {
    manual {
      why = "This type is gone. Rewrite it as `azurerm_virtual_machine_restore_point_collection`, drop the old address from the state and import the object."
    }
  }

  resource "azurerm_redis_enterprise_cluster" "azurerm_redis_enterprise_database" {
    manual {
      why = "This type is gone. Move the cache to `azurerm_managed_redis`, which holds its database in `default_database`, and drop the old address from the state."
    }
  }

  resource "azurerm_postgresql_server" {
    manual {
      why = "Azure retired PostgreSQL Single Server, and this type is gone. Move to a flexible server, write `azurerm_postgresql_flexible_server`, and drop the old address from the state."
    }
  }

  resource "azurerm_postgresql_active_directory_administrator" {
    manual {
      why = "Azure retired PostgreSQL Single Server, and this type is gone. Move to a flexible server, write `azurerm_postgresql_flexible_server_active_directory_administrator`, and drop the old address from the state."
    }
  }

  resource "azurerm_postgresql_configuration" {
    manual {
      why = "Azure retired PostgreSQL Single Server, and this type is gone. Move to a flexible server, write `azurerm_postgresql_flexible_server_configuration`, and drop the old address from the state."
    }
  }

  resource "azurerm_postgresql_database" {
    manual {
      why = "Azure retired PostgreSQL Single Server, and this type is gone. Move to a flexible server, write `azurerm_postgresql_flexible_server_database`, and drop the old address from the state."
    }
  }

  resource "azurerm_postgresql_firewall_rule" {
    manual {
      why = "Azure retired PostgreSQL Single Server, and this type is gone. Move to a flexible server, write `azurerm_postgresql_flexible_server_firewall_rule`, and drop the old address from the state."
    }
  }

  resource "azurerm_postgresql_server_key" "azurerm_postgresql_virtual_network_rule" {
    manual {
      why = "Azure retired PostgreSQL Single Server, and this type is gone. A flexible server takes its key and its subnet as arguments, so delete this block and drop it from the state."
    }
  }

  resource "azurerm_data_protection_backup_instance_postgresql" "azurerm_data_protection_backup_policy_postgresql" {
    manual {
      why = "Azure retired PostgreSQL Single Server, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_automation_software_update_configuration" {
    manual {
      why = "Azure retired update management in Automation, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_batch_certificate" {
    manual {
      why = "Azure retired Batch account certificates, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_hpc_cache" "azurerm_hpc_cache_access_policy" "azurerm_hpc_cache_blob_nfs_target" {
    manual {
      why = "Azure retired HPC Cache, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_hpc_cache_blob_target" "azurerm_hpc_cache_nfs_target" {
    manual {
      why = "Azure retired HPC Cache, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_maps_creator" {
    manual {
      why = "Azure retired Maps Creator, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_orbital_contact" "azurerm_orbital_contact_profile" "azurerm_orbital_spacecraft" {
    manual {
      why = "Azure retired Orbital, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_security_center_auto_provisioning" {
    manual {
      why = "This type is gone, with the Log Analytics agent that it installed. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_voice_services_communications_gateway" "azurerm_voice_services_communications_gateway_test_line" {
    manual {
      why      = "This type has been gone since 4.77.0 and has no successor. Delete this block, and drop it from the state."
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.0/internal/provider/services.go"
    }
  }

  data "azurerm_app_service" {
    manual {
      why = "This data source is gone. Use `azurerm_linux_web_app` or `azurerm_windows_web_app`, and check the attributes that are read from it."
    }
  }

  data "azurerm_app_service_plan" {
    manual {
      why = "This data source is gone. Use `azurerm_service_plan`, and check the attributes that are read from it."
    }
  }

  data "azurerm_function_app" {
    manual {
      why = "This data source is gone. Use `azurerm_linux_function_app` or `azurerm_windows_function_app`, and check the attributes that are read from it."
    }
  }

  data "azurerm_postgresql_server" {
    manual {
      why = "This data source is gone. Use `azurerm_postgresql_flexible_server`, and check the attributes that are read from it."
    }
  }

  data "azurerm_redis_enterprise_database" {
    manual {
      why = "This data source is gone. Use `azurerm_managed_redis`, and check the attributes that are read from it."
    }
  }

  data "azurerm_batch_certificate" {
    manual {
      why = "Azure retired Batch account certificates, and this data source is gone. Delete it."
    }
  }
}
