variable "extra" {
  type    = map(string)
  default = { "b" = "2", "c" = "3" }
}

provider "helm" {
  kubernetes = {
    # The cluster comes from the environment.
  }
}

resource "helm_release" "web" {
  name  = "web"
  chart = "${path.module}/chart"

  set = concat(
    [
      # The first value.
      {
        name  = "a" # Its name.
        value = "1"
      },
    ],
    # The caller's values.
    [for item_key, item in var.extra : {
      name  = item_key
      value = item
    }],
    [
      {
        name  = "z"
        value = <<-EOT
      last
    EOT
      },
    ],
  )

  set_sensitive = [for set_sensitive in ["secret"] : {
    name  = "d"
    value = set_sensitive
  }]
}

output "values" {
  value = helm_release.web.metadata.name
}

variable "optional" {
  type    = object({ tag = string })
  default = null
}

resource "helm_release" "optional" {
  count = var.optional == null ? 0 : 1
  name  = "optional"
  chart = "${path.module}/chart"

  set = [
    {
      name  = "tag"
      value = var.optional.tag
    },
  ]
}

output "names" {
  value = [for it in helm_release.web.metadata[*] : it.name]
}
