# A made-up provider with one step of each kind. Every case can use it.
sources = ["acme/cloud"]

migration "2.0.0" {
  from     = "1.0.0"
  evidence = "https://example.com/2"

  provider {
    to_attribute "login" { single = true }
  }

  resource "cloud_server" {
    rename "enable_backups" { to = "backups" }
    rename "disable_ping" {
      to       = "ping"
      invert   = true
      evidence = "https://example.com/source"
    }
    rename "is_private" {
      to       = "access"
      values   = { true = "Private", false = "Public" }
      evidence = "https://example.com/source"
    }
    rename "zone" {
      to   = "zones"
      list = true
    }
    rename "cores" { to = "cpu.cores" }
    rename "boot.image" { to = "image" }
    rename "volume" { to = "disk" }
    rename "disk.gb" { to = "disk.size" }
    remove "legacy" {}
    remove "classic" { only_if = [false] }
    default "disk.type" { value = "hdd" }
    to_blocks "pools" {
      to      = "pool"
      element = "name"
      number  = "order"
      first   = 1
    }
    default "on_create" {
      value = "keep"
      when  = { on_update = ["keep"] }
    }
    reference "status" { drop_index = true }
    reference "id" { to = "name" }
    manual "policy" { why = "Move it into a cloud_policy." }
    manual "rules" {
      written_as = "indexed"
      why        = "This is a set."
    }
    note "tier" {
      values = ["basic"]
      why    = "This tier costs more."
    }
  }

  data "cloud_server" {
    rename "enable_backups" { to = "backups" }
  }

  resource "cloud_bucket" {
    type {
      to    = "cloud_store"
      moves = true
    }
  }

  resource "cloud_queue" {
    type {
      to        = "cloud_queue_v2"
      import_id = "{where.region=main}/{name}"
      required  = true
    }
  }
}

migration "3.0.0" {
  from     = "2.0.0"
  evidence = "https://example.com/3"

  resource "cloud_server" {
    rename "backups" { to = "backups_enabled" }
  }
}
