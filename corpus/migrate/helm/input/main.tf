variable "extra" {
  type    = map(string)
  default = { "b" = "2", "c" = "3" }
}

provider "helm" {
  kubernetes {
    # The cluster comes from the environment.
  }
}

resource "helm_release" "web" {
  name  = "web"
  chart = "${path.module}/chart"

  # The first value.
  set {
    name  = "a" # Its name.
    value = "1"
  }

  dynamic "set" {
    for_each = var.extra # The caller's values.
    iterator = item
    content {
      name  = item.key
      value = item.value
    }
  }

  set {
    name  = "z"
    value = <<-EOT
      last
    EOT
  }

  dynamic "set_sensitive" {
    for_each = ["secret"]
    content {
      name  = "d"
      value = set_sensitive.value
    }
  }
}

output "values" {
  value = helm_release.web.metadata[0].name
}

variable "optional" {
  type    = object({ tag = string })
  default = null
}

resource "helm_release" "optional" {
  count = var.optional == null ? 0 : 1
  name  = "optional"
  chart = "${path.module}/chart"

  set {
    name  = "tag"
    value = var.optional.tag
  }
}

output "names" {
  value = [for it in helm_release.web.metadata : it.name]
}
