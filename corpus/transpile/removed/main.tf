removed {
  from = terraform_data.old
  lifecycle { destroy = true }
  connection { host = "127.0.0.1" }
  provisioner "local-exec" {
    when       = destroy
    on_failure = continue
    command    = "echo ${self.id}"
  }
}
removed {
  from = module.gone
  lifecycle { destroy = false }
}
resource "terraform_data" "a" { for_each = { x = 1 } }
moved {
  from = terraform_data.b[0]
  to   = terraform_data.a["x"]
}
moved {
  from = terraform_data.c
  to   = terraform_data.b[0]
}
