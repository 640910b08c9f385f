resource "terraform_data" "of_unit" {
  input = var.list
}
