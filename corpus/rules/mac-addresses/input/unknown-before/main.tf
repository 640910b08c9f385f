terraform {
  required_providers {
    xenorchestra = { source = "vatesfr/xenorchestra", version = "0.26.0" }
  }
}

resource "macaddress" "new" {}

resource "xenorchestra_vm" "noisy" {
  network {
    mac_address = macaddress.new.address
  }
}
