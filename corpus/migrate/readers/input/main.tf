variable "mode" {}

resource "cloud_server" "a" {
  count     = 2
  on_update = try(var.mode.name, "keep")
}

locals {
  status = cloud_server.a[0].status
}

resource "terraform_data" "each" {
  for_each = { a = cloud_server.a[0] }
  input    = each.value.enable_backups
}

output "server" {
  value = cloud_server.a[0]
}

output "all" {
  value = {
    first   = cloud_server.a[0].status[0].code
    aliased = local.status[0].code
    negated = !cloud_server.a[0].disable_ping
    splat   = cloud_server.a[*].disable_ping
    wrapped = [for it in [{ server = cloud_server.a[0], name = "a" }] : it.server.enable_backups]
    product = [for pair in setproduct(cloud_server.a, cloud_server.a) : pair[0].enable_backups]
  }
}
