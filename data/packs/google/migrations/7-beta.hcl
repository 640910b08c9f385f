# google 6 to 7: types and arguments that only google-beta had in version 6.

format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

migration "7.0.0" {
  from     = "6.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/guides/version_7_upgrade.html.markdown"

  resource "google_gke_hub_membership" {
    remove "description" {}
  }

  resource "google_compute_organization_security_policy" {
    note "type" {
      unset    = true
      why      = "In later 7.x releases the provider no longer sends \"FIREWALL\" by default. Set the type that a new policy should have."
      evidence = "https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.33.0/google-beta/services/compute/resource_compute_organization_security_policy.go"
    }
  }

  resource "google_compute_preview_feature" {
    manual "activation_status" {
      values   = ["DISABLED"]
      why      = "From 7.8.0, \"DISABLED\" is refused. Write \"ACTIVATION_STATE_UNSPECIFIED\" in its place."
      evidence = "https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_compute_vpn_tunnel" {
    note "cipher_suite" {
      on       = "argument"
      why      = "From 7.15.0 the order of each list of ciphers counts. If the plan shows a change, write them in the order that the tunnel has."
      evidence = "https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.33.0/CHANGELOG.md"
    }
  }
}
