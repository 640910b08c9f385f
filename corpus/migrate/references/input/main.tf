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
    direct   = module.one.server.enable_backups
    indexed  = module.many["a"].server["enable_backups"]
    splat    = local.servers[*].enable_backups
    looped   = [for server in local.servers : "${server.id}: ${server.disable_ping}"]
    zone     = module.one.server.zone
    nested   = module.one.server.volume[0].gb
    cores    = module.one.server.cores
    unrelated = [for server in [{ enable_backups = 1 }] : server.enable_backups]
    text     = "server.enable_backups"
  }
}
