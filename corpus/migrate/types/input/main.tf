variable "names" { default = ["a", "b"] }

resource "cloud_bucket" "logs" {}

moved {
  from = cloud_bucket.old_logs
  to   = cloud_bucket.logs
}

resource "cloud_queue" "plain" {
  name       = "jobs"
  depends_on = [cloud_bucket.logs]
}

resource "cloud_queue" "counted" {
  count = length(var.names)
  name  = "${cloud_queue.plain.name}-${var.names[count.index]}"

  where {
    region = cloud_bucket.logs.region
  }
}

resource "cloud_queue" "each" {
  for_each = toset(var.names)
  name     = each.key
}
