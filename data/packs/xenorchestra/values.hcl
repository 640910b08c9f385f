format  = 1
sources = ["vatesfr/xenorchestra", "terra-farm/xenorchestra"]

# The founding cases: their fixes were held against the code of provider and server.
keep_levels = true

model {
  rule      = "mac-address"
  resources = ["xenorchestra_vm"]
  paths     = ["network[*].mac_address"]
  why       = "The provider sends and stores MAC addresses in lower case with colons."
  known     = "source"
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

lookup "xenorchestra_template" {
  moving   = ["id"]
  why      = "It moves only when someone recreates the object, so only a plan reports it."
  known    = "read"
  evidence = "https://github.com/vatesfr/terraform-provider-xenorchestra/blob/v0.40.0/xoa/data_source_xenorchestra_template.go"
}

image {
  resources = ["xenorchestra_vm"]
  paths     = ["template"]
  effect    = "replace"
  why       = "A machine cannot change its template."
  known     = "read"
  evidence  = "https://github.com/vatesfr/terraform-provider-xenorchestra/blob/v0.40.0/xoa/resource_xenorchestra_vm.go"
  no_fix    = "the lookup moves only when someone recreates the object, which is often meant to replace the machines"
}
