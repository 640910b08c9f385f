variable "workers" {
  default = 2
}

data "exoscale_template" "debian" {
  zone = "ch-gva-2"
  name = "Linux Debian 12 (Bookworm) 64-bit"
}

data "exoscale_template" "frozen" {
  zone = "ch-gva-2"
  id   = "00000000-0000-4000-8000-000000000001"
}

resource "exoscale_compute_instance" "worker" {
  count       = var.workers
  zone        = "ch-gva-2"
  name        = "worker-${count.index}"
  type        = "standard.small"
  disk_size   = 20
  template_id = data.exoscale_template.debian.id

  lifecycle {
    ignore_changes = [template_id]
  }
}

resource "exoscale_compute_instance" "gateway" {
  zone        = "ch-gva-2"
  name        = "gateway"
  type        = "standard.small"
  disk_size   = 20
  template_id = data.exoscale_template.debian.id

  lifecycle {
    prevent_destroy = true
    ignore_changes  = [labels, template_id] # set by the scheduler
  }
}

resource "exoscale_compute_instance" "pinned" {
  zone        = "ch-gva-2"
  name        = "pinned"
  type        = "standard.small"
  disk_size   = 20
  template_id = data.exoscale_template.frozen.id
}

resource "exoscale_instance_pool" "batch" {
  zone          = "ch-gva-2"
  name          = "batch"
  instance_type = "standard.small"
  size          = 3
  template_id   = data.exoscale_template.debian.id
}
