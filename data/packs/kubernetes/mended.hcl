format  = 1
sources = ["hashicorp/kubernetes"]

mended {
  resources = ["kubernetes_cron_job"]
  paths     = ["spec[*].job_template[*].spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_cron_job_v1"]
  paths     = ["spec[*].job_template[*].spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_daemon_set_v1"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_daemon_set_v1", "kubernetes_daemonset", "kubernetes_deployment", "kubernetes_deployment_v1"]
  paths = [
    "spec[*].template[*].spec[*].container[*].resources[*].limits",
    "spec[*].template[*].spec[*].container[*].resources[*].requests",
  ]
  until    = "2.16.0"
  evidence = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/1889"
}

mended {
  resources = ["kubernetes_daemonset"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_deployment"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_deployment_v1"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_job"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_job_v1"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_limit_range"]
  paths     = ["spec"]
  until     = "1.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/132"
}

mended {
  resources = ["kubernetes_network_policy"]
  paths     = ["spec[*].ingress[*].from[*].namespace_selector", "spec[*].egress[*].to[*].namespace_selector"]
  until     = "1.6.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/pull/310"
}

mended {
  resources = ["kubernetes_persistent_volume"]
  paths     = ["spec[*].capacity"]
  until     = "2.0.3"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/pull/1145"
}

mended {
  resources = ["kubernetes_persistent_volume"]
  paths     = ["spec[*].claim_ref"]
  until     = "2.1.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/pull/1227"
}

mended {
  resources = ["kubernetes_persistent_volume_claim"]
  paths     = ["spec[*].resources[*].limits", "spec[*].resources[*].requests"]
  until     = "2.0.3"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/pull/1145"
}

mended {
  resources = ["kubernetes_pod", "kubernetes_pod_v1"]
  paths     = ["spec[*].container[*].resources[*].limits", "spec[*].container[*].resources[*].requests"]
  until     = "2.16.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/1889"
}

mended {
  resources = ["kubernetes_replication_controller"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_replication_controller_v1"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_resource_quota"]
  paths     = ["spec[*].hard"]
  until     = "2.3.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/pull/1251"
}

mended {
  resources = ["kubernetes_stateful_set"]
  paths     = ["spec[*].update_strategy"]
  until     = "2.0.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/pull/1088"
}

mended {
  resources = ["kubernetes_stateful_set"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}

mended {
  resources = ["kubernetes_stateful_set_v1"]
  paths     = ["spec[*].template[*].spec[*].toleration"]
  until     = "2.38.0"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2380"
}
