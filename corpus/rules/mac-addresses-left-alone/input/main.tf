resource "proxmox_virtual_environment_vm" "quiet_dashes" {
  network_device {
    mac_address = "00-00-5E-00-53-AB"
  }
}

resource "proxmox_virtual_environment_vm" "quiet_lower" {
  network_device {
    mac_address = "00:00:5e:00:53:ab"
  }
}

resource "proxmox_virtual_environment_container" "quiet_dashes" {
  network_interface {
    mac_address = "00-00-5E-00-53-AB"
  }
}

resource "proxmox_virtual_environment_container" "quiet_lower" {
  network_interface {
    mac_address = "00:00:5e:00:53:ab"
  }
}

resource "proxmox_vm_qemu" "quiet_dashes" {
  network {
    macaddr = "00-00-5E-00-53-AB"
  }
}

resource "proxmox_vm_qemu" "quiet_lower" {
  network {
    macaddr = "00:00:5e:00:53:ab"
  }
}

resource "proxmox_lxc" "quiet_dashes" {
  network {
    hwaddr = "00-00-5E-00-53-AB"
  }
}

resource "proxmox_lxc" "quiet_lower" {
  network {
    hwaddr = "00:00:5e:00:53:ab"
  }
}

resource "docker_container" "quiet_dashes" {
  networks_advanced {
    mac_address = "00-00-5E-00-53-AB"
  }
}

resource "docker_container" "quiet_lower" {
  networks_advanced {
    mac_address = "00:00:5e:00:53:ab"
  }
}

resource "maas_machine" "quiet_dashes" {
  pxe_mac_address = "00-00-5E-00-53-AB"
}

resource "maas_machine" "quiet_lower" {
  pxe_mac_address = "00:00:5e:00:53:ab"
}

resource "unifi_user" "quiet_dashes" {
  mac = "00-00-5E-00-53-AB"
}

resource "unifi_user" "quiet_lower" {
  mac = "00:00:5e:00:53:ab"
}

resource "unifi_device" "quiet_dashes" {
  mac = "00-00-5E-00-53-AB"
}

resource "unifi_device" "quiet_lower" {
  mac = "00:00:5e:00:53:ab"
}

resource "hcloud_server" "quiet_dashes" {
  network {
    mac_address = "00-00-5E-00-53-AB"
  }
}

resource "hcloud_server" "quiet_lower" {
  network {
    mac_address = "00:00:5e:00:53:ab"
  }
}

resource "vsphere_virtual_machine" "quiet_dashes" {
  network_interface {
    mac_address = "00-00-5E-00-53-AB"
  }
}

resource "vsphere_virtual_machine" "quiet_lower" {
  network_interface {
    mac_address = "00:00:5e:00:53:ab"
  }
}

resource "hyperv_machine_instance" "quiet_dashes" {
  network_adaptors {
    static_mac_address = "00-00-5E-00-53-AB"
  }
}

resource "hyperv_machine_instance" "quiet_lower" {
  network_adaptors {
    static_mac_address = "00:00:5e:00:53:ab"
  }
}

resource "maas_network_interface_physical" "quiet_dashes" {
  mac_address = "00-00-5E-00-53-AB"
}

resource "maas_network_interface_physical" "quiet_lower" {
  mac_address = "00:00:5e:00:53:ab"
}

resource "openstack_networking_port_v2" "quiet_dashes" {
  allowed_address_pairs {
    mac_address = "00-00-5E-00-53-AB"
  }
}

resource "openstack_networking_port_v2" "quiet_lower" {
  allowed_address_pairs {
    mac_address = "00:00:5e:00:53:ab"
  }
}
