terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

variable "policy_id" {}

resource "azurerm_backup_protected_vm" "web" {
  backup_policy_id = var.policy_id
  protection_state = "BackupsSuspended"
}
