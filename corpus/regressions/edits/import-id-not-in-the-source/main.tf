terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes", version = "~> 2.30" }
  }
}

resource "kubernetes_secret" "clock" {
  metadata {
    name = "a-${formatdate("YYYYMMDD", timestamp())}"
  }
}

resource "kubernetes_secret" "ignored" {
  metadata {
    name = "b"
  }
  lifecycle {
    ignore_changes = [metadata[0].name]
  }
}

resource "kubernetes_secret" "captured" {
  count = 2
  metadata {
    name = join("-", [for each in ["a"] : "${each}${count.index}"])
  }
}
