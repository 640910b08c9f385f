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
  enable_backups = true # Beside it.
  disable_ping   = false
  is_private     = true
  zone           = "a"
  legacy         = "x" # The comment outlives the argument.
  classic        = false
  cores          = 2
  pools          = ["first", "second"]
  tier           = "basic"

  boot {
    image = "debian" // Which image.
    fast  = true
  }

  volume {
    gb = 10
  }

  lifecycle {
    ignore_changes = [enable_backups, legacy, volume[0].gb, "zone"]
  }
}

resource "cloud_server" "computed" {
  disable_ping = var.a || var.sure
  is_private   = var.maybe
  zone         = var.a ? "a" : null
  pools        = var.pools

  dynamic "volume" {
    for_each = [10, 20]
    content {
      gb   = volume.value
      type = var.a ? null : "ssd"
    }
  }
}

resource "cloud_server" "nullable" {
  disable_ping = var.maybe
  is_private   = var.sure
}

resource "cloud_server" "negated" { disable_ping = !var.sure }
