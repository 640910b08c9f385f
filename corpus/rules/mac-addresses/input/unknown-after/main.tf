terraform {
  required_providers {
    xenorchestra = { source = "vatesfr/xenorchestra", version = "0.26.1" }
  }
}

resource "macaddress" "new" {}

resource "xenorchestra_vm" "quiet" {
  network {
    mac_address = macaddress.new.address
  }
}
