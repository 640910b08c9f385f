resource "terraform_data" "own" {
  input = 1
}
