override_resource {
  target = cloud_server.a
  values = { enable_backups = true }
}

run "own" {
  module { source = "./" }

  assert {
    condition     = output.server.enable_backups && cloud_server.a[0].enable_backups
    error_message = "No backups."
  }
}

run "other" {
  module { source = "./fixture" }

  assert {
    condition     = cloud_server.b.enable_backups && run.own.server.enable_backups
    error_message = "No backups."
  }
}
