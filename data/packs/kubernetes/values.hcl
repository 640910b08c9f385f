format  = 1
sources = ["hashicorp/kubernetes"]

# Of the typed resources, only limit ranges and autoscalers compare quantities as text.
model {
  rule      = "value-spelling"
  resources = ["kubernetes_limit_range", "kubernetes_limit_range_v1"]
  paths = [
    "spec[*].limit[*].default.*",
    "spec[*].limit[*].default_request.*",
    "spec[*].limit[*].max.*",
    "spec[*].limit[*].max_limit_request_ratio.*",
    "spec[*].limit[*].min.*",
  ]
  why      = "The API server prints quantities in canonical form, and for a limit range the provider compares them as text."
  known    = "run"
  evidence = "https://github.com/kubernetes/apimachinery/blob/357557a670d84c30ef3b5355f02c11d8aba5a941/pkg/api/resource/quantity.go"
  stored   = ["quantity"]
}

# The next four entries give no finding. They tell `diff` that a respelled quantity is no change, from the oldest
# version whose source was read.
model {
  rule = "value-spelling"
  resources = [
    "kubernetes_cron_job", "kubernetes_cron_job_v1", "kubernetes_daemon_set_v1", "kubernetes_daemonset",
    "kubernetes_deployment", "kubernetes_deployment_v1", "kubernetes_job", "kubernetes_job_v1",
    "kubernetes_pod", "kubernetes_pod_v1", "kubernetes_replication_controller", "kubernetes_replication_controller_v1",
    "kubernetes_stateful_set", "kubernetes_stateful_set_v1",
  ]
  paths = [
    "spec.**.resources[*].limits.*",
    "spec.**.resources[*].requests.*",
    "spec.**.empty_dir[*].size_limit",
    "spec.**.resource_field_ref[*].divisor",
  ]
  why      = "The API server respells a pod's quantities, and the provider forgives any spelling of the same amount."
  known    = "run"
  evidence = "https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/diff_supress_funcs.go"
  stored   = ["quantity"]
  same     = ["quantity"]

  since "2.10.0" {}
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_persistent_volume_claim", "kubernetes_persistent_volume_claim_v1"]
  paths     = ["spec[*].resources[*].requests.*"]
  why       = "The API server respells what a claim requests, and the provider forgives any spelling of the same amount."
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/diff_supress_funcs.go"
  stored    = ["quantity"]
  same      = ["quantity"]

  since "2.10.0" {}
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_persistent_volume", "kubernetes_persistent_volume_v1"]
  paths     = ["spec[*].capacity.*"]
  why       = "The API server respells a volume's capacity, and the provider forgives any spelling of the same amount."
  known     = "source"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/diff_supress_funcs.go"
  stored    = ["quantity"]
  same      = ["quantity"]

  since "2.10.0" {}
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_resource_quota", "kubernetes_resource_quota_v1"]
  paths     = ["spec[*].hard.*"]
  why       = "The API server respells a quota's limits, and the provider forgives any spelling of the same amount."
  known     = "source"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/diff_supress_funcs.go"
  stored    = ["quantity"]
  same      = ["quantity"]

  since "2.10.0" {}
}

shape "container-limit" {
  object "" {
    when = { type = "Container" }
    field "default" {
      default_from = "max"
    }
  }
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_limit_range", "kubernetes_limit_range_v1"]
  paths     = ["spec[*].limit[*]"]
  why       = "The API server copies a container's `max` into an omitted `default`, which the provider then wants to remove."
  known     = "run"
  evidence  = "https://kubernetes.io/docs/tasks/administer-cluster/manage-resources/memory-constraint-namespace/"
  stored    = ["container-limit"]
  review    = "`default` no longer follows a later change of `max`"
}

# A manifest is respelled only at the paths below, since elsewhere an empty value or a spelling
# may mean something. One with `computed_fields` may be quiet as it is, and is left alone.
shape "pod" {
  object "containers[*].resources.limits" "containers[*].resources.requests" "initContainers[*].resources.limits" "initContainers[*].resources.requests" {
    field "*" {
      stored = ["quantity"]
    }
  }

  object "containers[*]" "initContainers[*]" {
    field "args" "command" "env" "envFrom" "ports" "volumeMounts" {
      drop = [[]]
    }
  }

  object "" {
    field "tolerations" "volumes" {
      drop = [[]]
    }
  }
}

shape "runner" {
  object "" {
    field "env" {
      drop = [[]]
    }
  }
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.template.spec"]
  when      = { "manifest.apiVersion" = "apps/v1|batch/v1", "manifest.kind" = "DaemonSet|Deployment|Job|ReplicaSet|StatefulSet" }
  unless    = { computed_fields = ".+" }
  why       = "In a DaemonSet, Deployment, Job, ReplicaSet or StatefulSet, the API server respells the containers' quantities and drops empty lists such as `env`, and Terraform refuses the result as inconsistent."
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2185"
  stored    = ["pod"]
  effect    = "error"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.jobTemplate.spec.template.spec"]
  when      = { "manifest.apiVersion" = "batch/v1", "manifest.kind" = "CronJob" }
  unless    = { computed_fields = ".+" }
  why       = "In a CronJob, the API server respells the containers' quantities and drops empty lists such as `env`, and Terraform refuses the result as inconsistent."
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2185"
  stored    = ["pod"]
  effect    = "error"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec"]
  when      = { "manifest.apiVersion" = "v1", "manifest.kind" = "Pod" }
  unless    = { computed_fields = ".+" }
  why       = "In a Pod, the API server respells the containers' quantities and drops empty lists such as `env`, and Terraform refuses the result as inconsistent."
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2185"
  stored    = ["pod"]
  effect    = "error"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.limits[*].*.*"]
  when      = { "manifest.apiVersion" = "v1", "manifest.kind" = "LimitRange" }
  unless    = { computed_fields = ".+" }
  why       = "In a LimitRange, the API server prints quantities in canonical form, and Terraform refuses the result as inconsistent."
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/1572"
  stored    = ["quantity"]
  effect    = "error"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.hard.*"]
  when      = { "manifest.apiVersion" = "v1", "manifest.kind" = "ResourceQuota" }
  unless    = { computed_fields = ".+" }
  why       = "In a ResourceQuota, the API server prints quantities in canonical form, and Terraform refuses the result as inconsistent."
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2508"
  stored    = ["quantity"]
  effect    = "error"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.resources.requests.storage"]
  when      = { "manifest.apiVersion" = "v1", "manifest.kind" = "PersistentVolumeClaim" }
  unless    = { computed_fields = ".+" }
  why       = "In a PersistentVolumeClaim, the API server prints quantities in canonical form, and Terraform refuses the result as inconsistent."
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2508"
  stored    = ["quantity"]
  effect    = "error"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.duration", "manifest.spec.renewBefore"]
  when      = { "manifest.apiVersion" = "cert-manager\\.io/v1", "manifest.kind" = "Certificate" }
  unless    = { computed_fields = ".+" }
  why       = "cert-manager writes durations in Go's long form, and Terraform refuses the result as inconsistent."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/1530"
  stored    = ["go-duration"]
  effect    = "error"
  review    = "one in-place update with a cert-manager that keeps the text as written"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.template.spec"]
  when      = { "manifest.apiVersion" = "actions\\.summerwind\\.dev/.+", "manifest.kind" = "RunnerDeployment" }
  unless    = { computed_fields = ".+" }
  why       = "A runner's empty `env` is dropped, and Terraform refuses the result as inconsistent."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-kubernetes/issues/1376"
  stored    = ["runner"]
  effect    = "error"
}

model {
  rule = "value-spelling"
  resources = [
    "kubernetes_horizontal_pod_autoscaler_v2",
    "kubernetes_horizontal_pod_autoscaler_v2beta2",
    "kubernetes_horizontal_pod_autoscaler",
  ]
  paths    = ["spec[*].metric[*].*[*].target[*].average_value", "spec[*].metric[*].*[*].target[*].value"]
  why      = "The provider reads the quantity of a metric target in canonical form, and compares it as text."
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.1.0/kubernetes/structure_horizontal_pod_autoscaler_v2.go"
  stored   = ["quantity"]
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.capacity.storage"]
  when      = { "manifest.apiVersion" = "v1", "manifest.kind" = "PersistentVolume" }
  unless    = { computed_fields = ".+" }
  why       = "In a PersistentVolume, the API server prints quantities in canonical form, and Terraform refuses the result as inconsistent."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform/issues/36367"
  stored    = ["quantity"]
  effect    = "error"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.volumeClaimTemplates[*].spec.resources.requests.storage"]
  when      = { "manifest.apiVersion" = "apps/v1", "manifest.kind" = "StatefulSet" }
  unless    = { computed_fields = ".+" }
  why       = "In a StatefulSet's claim templates, the API server prints quantities in canonical form, and Terraform refuses the result as inconsistent."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform/issues/36367"
  stored    = ["quantity"]
  effect    = "error"
}

model {
  rule      = "value-spelling"
  resources = ["kubernetes_manifest"]
  paths     = ["manifest.spec.metrics[*].*.target.averageValue", "manifest.spec.metrics[*].*.target.value"]
  when      = { "manifest.apiVersion" = "autoscaling/v2", "manifest.kind" = "HorizontalPodAutoscaler" }
  unless    = { computed_fields = ".+" }
  why       = "In a HorizontalPodAutoscaler, the API server prints quantities in canonical form, and Terraform refuses the result as inconsistent."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform/issues/36367"
  stored    = ["quantity"]
  effect    = "error"
}
