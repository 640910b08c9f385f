# azurerm 3 to 4: virtual machines, disks, machine learning, automation and recovery.

format  = 1
sources = ["hashicorp/azurerm"]

migration "4.0.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/guides/4.0-upgrade-guide.html.markdown"

  resource "azurerm_linux_virtual_machine_scale_set" "azurerm_windows_virtual_machine_scale_set" {
    rename "gallery_applications" { to = "gallery_application" }
    rename "gallery_application.package_reference_id" { to = "gallery_application.version_id" }
    rename "gallery_application.configuration_reference_blob_uri" { to = "gallery_application.configuration_blob_uri" }
    rename "terminate_notification" { to = "termination_notification" }
    rename "scale_in_policy" { to = "scale_in.rule" }
    note "scale_in" {
      unset = true
      why   = "Left out, this no longer keeps what Azure has. If the plan clears it, write the live value or list it in `ignore_changes`."
    }
    note "extension_operations_enabled" {
      unset = true
      when  = { provision_vm_agent = [false] }
      why   = "This now defaults to true, which is refused without the VM agent. Write the live value, since a change replaces the scale set."
    }
  }

  resource "azurerm_orchestrated_virtual_machine_scale_set" {
    note "extension_operations_enabled" {
      unset = true
      why   = "Left out, this now means true and no longer keeps what Azure has. If the live value differs, write it here, or the resource is replaced."
    }
  }

  resource "azurerm_virtual_machine" "azurerm_virtual_machine_scale_set" {
    manual "identity.identity_ids" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Use `one()` or `tolist()` where an element is picked."
    }
  }

  resource "azurerm_managed_disk" "azurerm_snapshot" {
    remove "encryption_settings.enabled" {
      only_if = [true]
      why     = "The presence of `encryption_settings` now turns encryption on. Delete `enabled`, and leave the block out where it was false."
    }
    manual "encryption_settings.disk_encryption_key" {
      unset = true
      why   = "This block is now required in `encryption_settings`. Add it, or delete `encryption_settings` if there is no key."
    }
  }

  resource "azurerm_image" {
    manual "os_disk.storage_type" "data_disk.storage_type" {
      unset = true
      why   = "This is new and required. Write the storage type that the disk has in Azure, since another one replaces the image."
    }
  }

  resource "azurerm_dev_test_lab" {
    remove "storage_type" {
      only_if = ["Premium"]
      why     = "The storage type of a lab can no longer be chosen. Delete the argument."
    }
  }

  resource "azurerm_machine_learning_compute_instance" {
    remove "location" {
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.117.1/internal/services/machinelearning/machine_learning_compute_instance_resource.go"
    }
  }

  resource "azurerm_machine_learning_compute_cluster" {
    note "ssh_public_access_enabled" {
      unset = true
      why   = "Left out, this now means false and no longer keeps what Azure has. If the live value differs, write it here, or the resource is replaced."
    }
  }

  resource "azurerm_machine_learning_datastore_datalake_gen2" {
    note "authority_url" {
      unset = true
      why   = "Left out, this no longer keeps what Azure has. If the plan clears it, write the live value or list it in `ignore_changes`."
    }
  }

  resource "azurerm_machine_learning_workspace" {
    manual "public_access_behind_virtual_network_enabled" {
      why = "This is gone, and late 3.x releases did not send it. Set `public_network_access_enabled` to what the workspace has in Azure."
    }
    # Version 3 created a workspace with public access off when no argument was given.
    default "public_network_access_enabled" {
      value    = false
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.117.1/internal/services/machinelearning/machine_learning_workspace_resource.go"
    }
  }

  resource "azurerm_cognitive_deployment" {
    rename "scale" { to = "sku" }
    rename "sku.type" {
      to       = "sku.name"
      evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.117.1/internal/services/cognitive/cognitive_deployment_resource.go"
    }
  }

  resource "azurerm_automation_account" {
    remove "encryption.key_source" {}
  }

  resource "azurerm_automation_software_update_configuration" {
    remove "operating_system" {}
    reference "error_meesage" { to = "error_message" }
    rename "linux.classification_included" {
      to   = "linux.classifications_included"
      list = true
    }
    manual "windows.classification_included" {
      why = "This comma-separated string became the list `classifications_included`. Write one element for each classification."
    }
    manual "linux.classifications_included" "windows.classifications_included" {
      unset = true
      why   = "This is now required. List the classifications of updates to install."
    }
    manual "schedule" "schedule.frequency" {
      unset = true
      why   = "A `schedule` with a `frequency` is now required. Write the one that Azure has."
    }
  }

  resource "azurerm_recovery_services_vault_resource_guard_association" {
    remove "name" {
      only_if = ["VaultProxy"]
      why     = "The name is now always `VaultProxy`. Delete the argument."
    }
  }

  resource "azurerm_site_recovery_protection_container_mapping" {
    note "automatic_update.authentication_type" {
      unset = true
      why   = "Left out, this now means `SystemAssignedIdentity` and no longer keeps what Azure has. If the live value differs, write it here."
    }
  }

  resource "azurerm_site_recovery_replicated_vm" {
    remove "network_interface.is_primary" {}
  }

  resource "azurerm_site_recovery_replication_recovery_plan" {
    manual "recovery_group" {
      why = "This block is split by its `type`. Write `shutdown_recovery_group`, `failover_recovery_group` and `boot_recovery_group`, all of which are required."
    }
  }

  resource "azurerm_data_protection_backup_policy_blob_storage" {
    rename "retention_duration" { to = "operational_default_retention_duration" }
    remove "timeouts.update" {}
  }

  data "azurerm_batch_account" {
    manual "encryption" {
      on  = "argument"
      why = "This is now read-only. Delete it from the block."
    }
  }
}
