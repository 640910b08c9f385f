variable "names" { default = ["a", "b"] }

resource "cloud_store" "logs" {}

moved {
  from = cloud_bucket.old_logs
  to   = cloud_bucket.logs
}

resource "cloud_queue_v2" "plain" {
  name       = "jobs"
  depends_on = [cloud_store.logs]
}

resource "cloud_queue_v2" "counted" {
  count = length(var.names)
  name  = "${cloud_queue_v2.plain.name}-${var.names[count.index]}"

  where {
    region = cloud_store.logs.region
  }
}

resource "cloud_queue_v2" "each" {
  for_each = toset(var.names)
  name     = each.key
}

moved {
  from = cloud_bucket.logs
  to   = cloud_store.logs
}

removed {
  from = cloud_queue.plain

  lifecycle {
    destroy = false
  }
}

import {
  to = cloud_queue_v2.plain
  id = "main/jobs"
}

removed {
  from = cloud_queue.counted

  lifecycle {
    destroy = false
  }
}

import {
  for_each = range(length(var.names))
  to       = cloud_queue_v2.counted[each.key]
  id       = "${cloud_store.logs.region}/${cloud_queue_v2.plain.name}-${var.names[each.key]}"
}

removed {
  from = cloud_queue.each

  lifecycle {
    destroy = false
  }
}

import {
  for_each = toset(var.names)
  to       = cloud_queue_v2.each[each.key]
  id       = "main/${each.key}"
}
