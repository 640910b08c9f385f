module "one" {
  source = "./shared"
}

module "many" {
  source   = "./shared"
  for_each = toset(["a", "b"])
}

locals {
  servers = [for call in module.many : call.server]
}

output "all" {
  value = {
    direct    = module.one.server.backups_enabled
    indexed   = module.many["a"].server["backups_enabled"]
    splat     = local.servers[*].backups_enabled
    looped    = [for server in local.servers : "${server.name}: ${!server.ping}"]
    zone      = one(module.one.server.zones)
    nested    = module.one.server.disk[0].size
    cores     = module.one.server.cpu[0].cores
    unrelated = [for server in [{ enable_backups = 1 }] : server.enable_backups]
    text      = "server.enable_backups"
  }
}
