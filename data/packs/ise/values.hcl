format  = 1
sources = ["CiscoDevNet/ise"]

# What ISE does with other separators than colons is not confirmed.
model {
  rule      = "mac-address"
  resources = ["ise_endpoint"]
  paths     = ["mac"]
  when      = { mac = "[0-9A-Fa-f]{2}(:[0-9A-Fa-f]{2}){5}" }
  why       = "ISE stores MAC addresses in upper case, and the provider compares them as text."
  known     = "read"
  evidence  = "https://github.com/CiscoDevNet/terraform-provider-ise/issues/273"
  stored    = ["mac-upper"]

  # The version of the one report.
  since "0.4.1" {}
}

model {
  rule      = "mac-address"
  resources = ["ise_endpoint"]
  paths     = ["name"]
  when      = { mac = "[0-9A-Fa-f]{2}(:[0-9A-Fa-f]{2}){5}", name = "[0-9A-Fa-f]{2}(:[0-9A-Fa-f]{2}){5}" }
  why       = "ISE names an endpoint by its MAC address in upper case."
  known     = "read"
  evidence  = "https://github.com/CiscoDevNet/terraform-provider-ise/issues/273"
  stored    = ["mac-upper"]

  since "0.4.1" {}
}
