format  = 1
sources = ["marshallford/pfsense"]

model {
  rule      = "mac-address"
  resources = ["pfsense_dhcpv4_staticmapping"]
  paths     = ["mac_address"]
  why       = "The provider reads MAC addresses back in lower case with colons, and Terraform refuses the result as inconsistent."
  known     = "source"
  evidence  = "https://github.com/marshallford/terraform-provider-pfsense/issues/41"
  stored    = ["mac-lower"]

  # The oldest version whose source was read.
  since "0.16.0" {
    effect = "error"
  }

  # The state keeps the text, and a plan modifier hides a respelling.
  since "0.17.0" {
    keeps_text = true
    same       = ["mac-lower"]
    effect     = "replace"
  }
}
