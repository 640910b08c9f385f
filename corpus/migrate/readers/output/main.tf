variable "mode" {}

resource "cloud_server" "a" {
  count     = 2
  on_update = try(var.mode.name, "keep")
  on_create = try(var.mode.name, "keep") == "keep" ? "keep" : null
}

locals {
  status = cloud_server.a[0].status[*]
}

resource "terraform_data" "each" {
  for_each = { a = cloud_server.a[0] }
  input    = each.value.backups
}

output "server" {
  value = cloud_server.a[0]
}

output "all" {
  value = {
    first   = cloud_server.a[0].status.code
    aliased = local.status[0].code
    negated = cloud_server.a[0].ping
    splat   = [for value in cloud_server.a[*].ping : !value]
    wrapped = [for it in [{ server = cloud_server.a[0], name = "a" }] : it.server.backups]
    product = [for pair in setproduct(cloud_server.a, cloud_server.a) : pair[0].backups]
  }
}
