resource "xenorchestra_vm" "control" {
  network {
    mac_address = "00-00-5E-00-53-AB"
  }
}
