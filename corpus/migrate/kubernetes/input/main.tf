resource "kubernetes_namespace" "team" {
  metadata {
    name = "team"
  }
}

resource "kubernetes_config_map" "each" {
  for_each = toset(["a", "b"])

  metadata {
    name      = "settings-${each.key}"
    namespace = kubernetes_namespace.team.metadata[0].name
  }

  data = { name = each.key }
}

resource "kubernetes_secret" "counted" {
  count = 2

  metadata {
    name      = "token-${count.index}"
    namespace = var.namespace
  }

  data = { token = "made-up" }
}

data "kubernetes_config_map" "read" {
  metadata {
    name      = kubernetes_config_map.each["a"].metadata[0].name
    namespace = "team"
  }
}

output "read" {
  value = data.kubernetes_config_map.read.data
}

variable "namespace" {
  type    = string
  default = null
}
