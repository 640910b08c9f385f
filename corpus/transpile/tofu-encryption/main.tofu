variable "passphrase" { default = "a made-up passphrase for a test" }
terraform {
  encryption {
    key_provider "pbkdf2" "main" {
      passphrase               = var.passphrase
      iterations               = 200000
      encrypted_metadata_alias = "main"
    }
    method "unencrypted" "old" {}
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
    state {
      method = method.aes_gcm.main
      fallback { method = method.unencrypted.old }
    }
    remote_state_data_sources {
      default { method = method.aes_gcm.main }
      remote_state_data_source "other" { method = method.aes_gcm.main }
    }
  }
}
output "o" { value = 1 }
