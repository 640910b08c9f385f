variable "a" { default = true }
variable "maybe" {
  type    = bool
  default = null
}
variable "sure" {
  type     = bool
  default  = false
  nullable = false
}
variable "pools" { default = ["a", "b"] }

resource "cloud_server" "literal" {
  # Above the argument.
  backups = true # Beside it.
  ping    = true
  access  = "Private"
  zones   = ["a"]
  # The comment outlives the argument.
  tier  = "basic"
  image = "debian" // Which image.

  boot {
    fast = true
  }

  disk {
    size = 10
    type = "hdd"
  }

  cpu {
    cores = 2
  }

  pool {
    order = 1
    name  = "first"
  }

  pool {
    order = 2
    name  = "second"
  }

  lifecycle {
    ignore_changes = [backups, disk[0].size, zones]
  }
}

resource "cloud_server" "computed" {
  ping   = !(var.a || var.sure)
  access = var.maybe == null ? null : var.maybe ? "Private" : "Public"
  zones  = var.a ? ["a"] : null

  dynamic "disk" {
    for_each = [10, 20]
    iterator = volume

    content {
      size = volume.value
      type = var.a ? "hdd" : "ssd"
    }
  }

  dynamic "pool" {
    for_each = var.pools == null ? [] : tolist(var.pools)

    content {
      order = pool.key + 1
      name  = pool.value
    }
  }
}

resource "cloud_server" "nullable" {
  ping   = var.maybe == null ? null : !var.maybe
  access = var.sure ? "Private" : "Public"
}

resource "cloud_server" "negated" { ping = var.sure }
