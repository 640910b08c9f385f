resource "terraform_data" "a" { count = 2 }
resource "terraform_data" "k" { for_each = toset(["x"]) }
resource "terraform_data" "b" {
  count = 2
  input = { list = [1], "a b" = 2 }
  lifecycle {
    prevent_destroy      = !true
    replace_triggered_by = [terraform_data.a[count.index].id, terraform_data.k["x"], terraform_data.a.0]
    ignore_changes       = [input.list.0, input["a b"]]
  }
}
