format  = 1
sources = ["terraform-routeros/routeros", "GNewbury1/routeros"]

model {
  rule      = "mac-address"
  resources = ["routeros_ip_dhcp_server_lease"]
  paths     = ["mac_address"]
  why       = "RouterOS prints MAC addresses in upper case with colons, and the provider forgives another case only from 1.28.0."
  known     = "read"
  evidence  = "https://github.com/terraform-routeros/terraform-provider-routeros/commit/9acc3cc"
  stored    = ["mac-upper"]

  since "0.0.0" {}

  since "1.28.0" {
    same = ["lower"]
  }
}

model {
  rule      = "mac-address"
  resources = ["routeros_interface_bridge"]
  paths     = ["admin_mac"]
  why       = "RouterOS prints MAC addresses in upper case with colons, and the provider compares them as text."
  known     = "read"
  evidence  = "https://github.com/terraform-routeros/terraform-provider-routeros/blob/v1.99.1/routeros/resource_interface_bridge.go"
  stored    = ["mac-upper"]

  # The oldest version whose source was read.
  since "1.99.1" {}
}

model {
  rule      = "mac-address"
  resources = ["routeros_ip_hotspot_ip_binding"]
  paths     = ["mac_address"]
  why       = "RouterOS prints MAC addresses in upper case with colons, and the provider compares them as text."
  known     = "read"
  evidence  = "https://github.com/terraform-routeros/terraform-provider-routeros/blob/v1.99.1/routeros/resource_ip_hotspot_ip_binding.go"
  stored    = ["mac-upper"]

  # The oldest version whose source was read.
  since "1.99.1" {}
}
