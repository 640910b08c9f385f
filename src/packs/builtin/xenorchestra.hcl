format  = 1
sources = ["vatesfr/xenorchestra", "terra-farm/xenorchestra"]

model {
  rule      = "mac-address"
  resources = ["xenorchestra_vm"]
  paths     = ["network[*].mac_address"]
  why       = "The provider sends and stores MAC addresses in lower case with colons."
  evidence  = "https://github.com/vatesfr/terraform-provider-xenorchestra/pull/233"
  stored    = ["mac-lower"]
  same      = ["mac-lower"]

  since "0.13.1" {
    crashes_on_unknown = true
  }

  since "0.26.1" {
    crashes_on_unknown = false
  }
}
