run "backups" {
  assert {
    condition     = !cloud_server.this.enable_backups
    error_message = "The override did not apply."
  }
}
