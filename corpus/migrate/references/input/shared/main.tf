resource "cloud_server" "this" {
  enable_backups = true

  provisioner "local-exec" {
    command = "echo ${self.id}"
  }
}

resource "terraform_data" "restart" {
  lifecycle {
    replace_triggered_by = [cloud_server.this.disable_ping]
  }
}

output "server" {
  value = cloud_server.this
}
