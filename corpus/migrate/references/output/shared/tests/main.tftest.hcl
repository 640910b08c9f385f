run "backups" {
  assert {
    condition     = !cloud_server.this.backups_enabled
    error_message = "The override did not apply."
  }
}
