# A new image is how these roll out.
data "exoscale_template" "found" {
  name = "Linux Debian 12"
}

resource "exoscale_instance_pool" "quiet" {
  template_id = data.exoscale_template.found.id
}

resource "exoscale_sks_nodepool" "quiet" {
  template_id = data.exoscale_template.found.id
}

data "aws_ami" "found" {
  most_recent = true
}

resource "aws_launch_template" "quiet" {
  image_id = data.aws_ami.found.id
}

resource "aws_launch_configuration" "quiet" {
  image_id = data.aws_ami.found.id
}

data "google_compute_image" "found" {
  family = "debian-12"
}

resource "google_compute_instance_template" "quiet" {
  disk {
    source_image = data.google_compute_image.found.id
  }
}

resource "google_compute_region_instance_template" "quiet" {
  disk {
    source_image = data.google_compute_image.found.id
  }
}

data "azurerm_shared_image_version" "found" {
  name = "latest"
}

resource "azurerm_linux_virtual_machine_scale_set" "quiet" {
  source_image_id = data.azurerm_shared_image_version.found.id
}

resource "azurerm_windows_virtual_machine_scale_set" "quiet" {
  source_image_reference {
    version = data.azurerm_shared_image_version.found.id
  }
}

data "yandex_compute_image" "found" {
  family = "debian-12"
}

resource "yandex_compute_instance_group" "quiet" {
  instance_template {
    boot_disk {
      initialize_params {
        image_id = data.yandex_compute_image.found.id
      }
    }
  }
}

data "digitalocean_droplet_snapshot" "found" {
  most_recent = true
}

resource "digitalocean_droplet_autoscale" "quiet" {
  droplet_template {
    image = data.digitalocean_droplet_snapshot.found.id
  }
}

# These lookups are not shown to move by themselves.
data "xenorchestra_template" "found" {
  name_label = "web"
}

resource "xenorchestra_vm" "quiet" {
  template = data.xenorchestra_template.found.id
}

data "vsphere_virtual_machine" "found" {
  name = "web"
}

resource "vsphere_virtual_machine" "quiet" {
  clone {
    template_uuid = data.vsphere_virtual_machine.found.id
  }
}

data "vultr_snapshot" "found" {
  filter {
    name   = "description"
    values = ["web"]
  }
}

resource "vultr_instance" "quiet" {
  snapshot_id = data.vultr_snapshot.found.id
}

data "digitalocean_image" "found" {
  name = "web"
}

resource "digitalocean_droplet" "quiet" {
  image = data.digitalocean_image.found.id
}
