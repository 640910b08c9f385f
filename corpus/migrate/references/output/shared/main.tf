resource "cloud_server" "this" {
  backups_enabled = true

  provisioner "local-exec" {
    command = "echo ${self.name}"
  }
}

resource "terraform_data" "restart" {
  lifecycle {
    replace_triggered_by = [cloud_server.this.ping]
  }
}

output "server" {
  value = cloud_server.this
}
