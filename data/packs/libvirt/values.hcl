format  = 1
sources = ["dmacvicar/libvirt"]

model {
  rule      = "mac-address"
  resources = ["libvirt_domain"]
  paths     = ["network_interface[*].mac"]
  why       = "The provider reads MAC addresses back in upper case with colons, and forgives another case only from 0.5.2."
  known     = "source"
  evidence  = "https://github.com/dmacvicar/terraform-provider-libvirt/issues/572"
  stored    = ["mac-upper"]

  since "0.4.1" {}

  since "0.5.2" {
    same = ["lower"]
  }

  # The provider was rewritten, and what it reads back is not confirmed.
  since "0.9.0" {
    absent = true
  }
}
