resource "kubernetes_namespace_v1" "team" {
  metadata {
    name = "team"
  }
}

resource "kubernetes_config_map_v1" "each" {
  for_each = toset(["a", "b"])

  metadata {
    name      = "settings-${each.key}"
    namespace = kubernetes_namespace_v1.team.metadata[0].name
  }

  data = { name = each.key }
}

resource "kubernetes_secret_v1" "counted" {
  count = 2

  metadata {
    name      = "token-${count.index}"
    namespace = var.namespace
  }

  data = { token = "made-up" }
}

data "kubernetes_config_map_v1" "read" {
  metadata {
    name      = kubernetes_config_map_v1.each["a"].metadata[0].name
    namespace = "team"
  }
}

output "read" {
  value = data.kubernetes_config_map_v1.read.data
}

variable "namespace" {
  type    = string
  default = null
}

removed {
  from = kubernetes_namespace.team

  lifecycle {
    destroy = false
  }
}

import {
  to = kubernetes_namespace_v1.team
  id = "team"
}

removed {
  from = kubernetes_config_map.each

  lifecycle {
    destroy = false
  }
}

import {
  for_each = toset(["a", "b"])
  to       = kubernetes_config_map_v1.each[each.key]
  id       = "${kubernetes_namespace_v1.team.metadata[0].name}/settings-${each.key}"
}

removed {
  from = kubernetes_secret.counted

  lifecycle {
    destroy = false
  }
}

import {
  for_each = range(2)
  to       = kubernetes_secret_v1.counted[each.key]
  id       = "${coalesce(var.namespace, "default")}/token-${each.key}"
}
