provider "terraform" { alias = "x" }
resource "terraform_data" "a" {}
resource "terraform_data" "b" {
  provider   = "terraform.x"
  depends_on = ["terraform_data.a"]
  lifecycle { ignore_changes = ["input"] }
  provisioner "local-exec" {
    when    = "destroy"
    command = "true"
  }
}
