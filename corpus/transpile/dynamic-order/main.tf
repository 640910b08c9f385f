resource "archive_file" "static_first" {
  type        = "zip"
  output_path = "a.zip"
  source {
    filename = "a"
    content  = "1"
  }
  dynamic "source" {
    for_each = ["b"]
    content {
      filename = source.value
      content  = "2"
    }
  }
}
resource "archive_file" "interleaved" {
  type        = "zip"
  output_path = "b.zip"
  dynamic "source" {
    for_each = ["a"]
    iterator = local
    content {
      filename = local.value
      content  = "1"
    }
  }
  source {
    filename = local.value
    content  = "2"
  }
  dynamic "source" {
    for_each = [local.value]
    content {
      filename = "c"
      content  = source.value
    }
  }
}
locals { value = "b" }
