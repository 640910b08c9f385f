terraform {
  required_providers {
    xenorchestra = {
      source  = "terra-farm/xenorchestra"
      version = "~> 0.24.0"
    }
    macaddress = {
      source = "ivoronin/macaddress"
    }
  }
}

resource "macaddress" "generated" {}

resource "xenorchestra_vm" "build" {
  name_label       = "build"
  name_description = "Was 00-00-5E-00-53-0A before the move"
  template         = "00000000-0000-4000-8000-000000000002"
  cpus             = 2
  memory_max       = 4294967296

  disk {
    name_label = "root"
    sr_id      = "00000000-0000-4000-8000-000000000003"
    size       = 10737418240
  }

  network {
    network_id  = "00000000-0000-4000-8000-000000000004"
    mac_address = "00:00:5e:00:53:ab" # from the DHCP sheet
  }

  network {
    network_id  = "00000000-0000-4000-8000-000000000005"
    mac_address = "00:00:5e:00:53:cd"
  }

  network {
    network_id  = "00000000-0000-4000-8000-000000000006"
    mac_address = macaddress.generated.address
  }
}
