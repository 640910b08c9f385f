# azurerm 4 to 5: virtual machines, scale sets, Batch and recovery.

format  = 1
sources = ["hashicorp/azurerm"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/guides/5.0-upgrade-guide.html.markdown"

  resource "azurerm_linux_virtual_machine" "azurerm_windows_virtual_machine" {
    manual "vm_agent_platform_updates_enabled" {
      on  = "argument"
      why = "Azure now decides this, and it can only be read. Delete the argument."
    }
  }

  resource "azurerm_windows_virtual_machine" {
    rename "enable_automatic_updates" { to = "automatic_updates_enabled" }
  }

  resource "azurerm_linux_virtual_machine_scale_set" "azurerm_windows_virtual_machine_scale_set" {
    manual "automatic_os_upgrade_policy.disable_automatic_rollback" {
      why = "This is now `automatic_rollback_enabled`, with the opposite meaning. Rename it and negate the value."
    }
    manual "automatic_os_upgrade_policy.enable_automatic_os_upgrade" {
      why = "This is now `automatic_os_upgrade_enabled`, with the same value. Rename it."
    }
  }

  resource "azurerm_linux_virtual_machine_scale_set" "azurerm_windows_virtual_machine_scale_set" "azurerm_orchestrated_virtual_machine_scale_set" {
    manual "data_disk.ultra_ssd_disk_iops_read_write" {
      why = "This is now `disk_iops_read_write`, with the same value. Rename it."
    }
    manual "data_disk.ultra_ssd_disk_mbps_read_write" {
      why = "This is now `disk_mbps_read_write`, with the same value. Rename it."
    }
    manual "network_interface.enable_accelerated_networking" {
      why = "This is now `accelerated_networking_enabled`, with the same value. Rename it."
    }
    manual "network_interface.enable_ip_forwarding" {
      why = "This is now `ip_forwarding_enabled`, with the same value. Rename it."
    }
  }

  resource "azurerm_windows_virtual_machine_scale_set" {
    manual "enable_automatic_updates" {
      why = "This is now `automatic_updates_enabled`, with the same value. Rename it."
    }
  }

  resource "azurerm_orchestrated_virtual_machine_scale_set" {
    manual "os_profile.windows_configuration.enable_automatic_updates" {
      why = "This is now `automatic_updates_enabled`, with the same value. Rename it."
    }
    manual "sku_profile.vm_sizes" {
      why = "This list is gone. Write one `virtual_machine_size` block for each size, with the size in `name`."
    }
  }

  data "azurerm_virtual_machine_scale_set" {
    manual "network_interface.enable_accelerated_networking" {
      why = "This is now `accelerated_networking_enabled`, with the same value. Rename it."
    }
    manual "network_interface.enable_ip_forwarding" {
      why = "This is now `ip_forwarding_enabled`, with the same value. Rename it."
    }
  }

  resource "azurerm_dedicated_host" {
    manual "license_type" {
      values = ["None"]
      why    = "`None` is no longer accepted. Leave the argument out, which means the same."
    }
  }

  resource "azurerm_disk_encryption_set" {
    rename "managed_hsm_key_id" { to = "key_vault_key_id" }
  }

  resource "azurerm_maintenance_assignment_virtual_machine_scale_set" {
    note "virtual_machine_scale_set_id" {
      on  = "argument"
      why = "This must now be the id of a scale set, in exact letter case. Check it if it is not taken from that resource."
    }
  }

  resource "azurerm_batch_pool" {
    manual "certificate" {
      why = "Azure retired Batch account certificates. Delete this block, and have the nodes fetch the certificate from a key vault."
    }
  }

  data "azurerm_batch_pool" {
    manual "certificate" {
      why = "This attribute is gone and has no successor. Delete what uses it."
    }
  }

  resource "azurerm_automation_account" {
    remove "encryption.key_source" {}
  }

  resource "azurerm_recovery_services_vault" {
    remove "soft_delete_enabled" {
      only_if = [true]
      why     = "Soft delete can no longer be turned off. Delete the argument."
    }
  }

  resource "azurerm_site_recovery_protection_container_mapping" {
    manual "automatic_update.automation_account_id" {
      unset = true
      why   = "This is now required, and the block alone turns updates on. Name the account, or delete the block to leave them off."
    }
    note "automatic_update.automation_account_id" {
      without = ["enabled"]
      why     = "The `automatic_update` block alone now turns updates on, where it used to need `enabled = true`. Delete the block if they should stay off."
    }
    remove "automatic_update.enabled" {
      only_if = [true]
      why     = "The block alone now turns updates on. Delete the whole block to leave them off."
    }
  }

  resource "azurerm_site_recovery_replicated_vm" {
    manual "network_interface.target_static_ip" "network_interface.target_subnet_name" {
      why = "This now belongs in an `ip_configuration` block of the interface. Move it there, and give that block the `name` of the source machine's IP configuration."
    }
    manual "network_interface.failover_test_static_ip" "network_interface.failover_test_subnet_name" {
      why = "This now belongs in an `ip_configuration` block of the interface. Move it there, and give that block the `name` of the source machine's IP configuration."
    }
    manual "network_interface.failover_test_public_ip_address_id" "network_interface.recovery_public_ip_address_id" {
      why = "This now belongs in an `ip_configuration` block of the interface. Move it there, and give that block the `name` of the source machine's IP configuration."
    }
    manual "network_interface.recovery_load_balancer_backend_address_pool_ids" {
      why = "This now belongs in an `ip_configuration` block of the interface. Move it there, and give that block the `name` of the source machine's IP configuration."
    }
  }
}
