override_resource {
  target = cloud_server.a
  values = { enable_backups = true }
}

run "own" {
  module { source = "./" }

  assert {
    condition     = output.server.backups && cloud_server.a[0].backups
    error_message = "No backups."
  }
}

run "other" {
  module { source = "./fixture" }

  assert {
    condition     = cloud_server.b.backups && run.own.server.backups
    error_message = "No backups."
  }
}
