format  = 1
sources = ["hashicorp/helm"]

mended {
  resources = ["helm_release"]
  paths     = ["chart"]
  until     = "1.1.1"
  evidence  = "https://github.com/hashicorp/terraform-provider-helm/pull/449"
}

mended {
  resources = ["helm_release"]
  paths     = ["version"]
  until     = "2.12.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-helm/issues/1246"
}
