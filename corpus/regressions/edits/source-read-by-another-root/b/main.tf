resource "terraform_data" "b" {
  triggers_replace = [file("../a/terraform.tfvars"), filesha1("${path.module}/../hashed/main.tf")]
}
