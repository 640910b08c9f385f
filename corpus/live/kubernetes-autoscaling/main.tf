terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes", version = "3.1.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "kubernetes" {}

resource "kubernetes_deployment_v1" "noisy_deployment" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-deployment"
    namespace = "default"
  }

  spec {
    replicas = 2

    selector {
      match_labels = { app = "noisy-deployment" }
    }

    template {
      metadata {
        labels = { app = "noisy-deployment" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "rival_deployment" {
  metadata {
    name      = "noisy-deployment"
    namespace = "default"
  }

  spec {
    min_replicas                      = 2
    max_replicas                      = 5
    target_cpu_utilization_percentage = 70

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = kubernetes_deployment_v1.noisy_deployment.metadata[0].name
    }
  }
}

resource "kubernetes_deployment_v1" "quiet_deployment" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-deployment"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "quiet-deployment" }
    }

    template {
      metadata {
        labels = { app = "quiet-deployment" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "quiet_deployment_too" {
  metadata {
    name      = "quiet-deployment"
    namespace = "default"
  }

  spec {
    min_replicas                      = 2
    max_replicas                      = 5
    target_cpu_utilization_percentage = 70

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = kubernetes_deployment_v1.quiet_deployment.metadata[0].name
    }
  }
}

resource "kubernetes_stateful_set_v1" "noisy_stateful_set" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-stateful-set"
    namespace = "default"
  }

  spec {
    replicas     = 2
    service_name = "web"

    selector {
      match_labels = { app = "noisy-stateful-set" }
    }

    template {
      metadata {
        labels = { app = "noisy-stateful-set" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "rival_stateful_set" {
  metadata {
    name      = "noisy-stateful-set"
    namespace = "default"
  }

  spec {
    min_replicas                      = 2
    max_replicas                      = 5
    target_cpu_utilization_percentage = 70

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "StatefulSet"
      name        = kubernetes_stateful_set_v1.noisy_stateful_set.metadata[0].name
    }
  }
}

resource "kubernetes_stateful_set_v1" "quiet_stateful_set" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-stateful-set"
    namespace = "default"
  }

  spec {
    service_name = "web"

    selector {
      match_labels = { app = "quiet-stateful-set" }
    }

    template {
      metadata {
        labels = { app = "quiet-stateful-set" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "quiet_stateful_set_too" {
  metadata {
    name      = "quiet-stateful-set"
    namespace = "default"
  }

  spec {
    min_replicas                      = 2
    max_replicas                      = 5
    target_cpu_utilization_percentage = 70

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "StatefulSet"
      name        = kubernetes_stateful_set_v1.quiet_stateful_set.metadata[0].name
    }
  }
}

resource "kubernetes_replication_controller_v1" "noisy_controller" {
  metadata {
    name      = "noisy-controller"
    namespace = "default"
    labels    = { app = "noisy-controller" }
  }

  spec {
    replicas = 0
    selector = { app = "noisy-controller" }

    template {
      metadata {
        labels = { app = "noisy-controller" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "rival_controller" {
  metadata {
    name      = "noisy-controller"
    namespace = "default"
  }

  spec {
    min_replicas                      = 2
    max_replicas                      = 5
    target_cpu_utilization_percentage = 70

    scale_target_ref {
      api_version = "v1"
      kind        = "ReplicationController"
      name        = kubernetes_replication_controller_v1.noisy_controller.metadata[0].name
    }
  }
}

resource "kubernetes_replication_controller_v1" "quiet_controller" {
  metadata {
    name      = "quiet-controller"
    namespace = "default"
    labels    = { app = "quiet-controller" }
  }

  spec {
    replicas = 0
    selector = { app = "quiet-controller" }

    template {
      metadata {
        labels = { app = "quiet-controller" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }
      }
    }
  }

  lifecycle {
    ignore_changes = [spec[0].replicas]
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "quiet_controller_too" {
  metadata {
    name      = "quiet-controller"
    namespace = "default"
  }

  spec {
    min_replicas                      = 2
    max_replicas                      = 5
    target_cpu_utilization_percentage = 70

    scale_target_ref {
      api_version = "v1"
      kind        = "ReplicationController"
      name        = kubernetes_replication_controller_v1.quiet_controller.metadata[0].name
    }
  }
}

resource "kubernetes_manifest" "noisy_manifest" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "noisy-manifest", namespace = "default" }
    spec = {
      replicas = 2
      selector = { matchLabels = { app = "noisy-manifest" } }
      template = {
        metadata = { labels = { app = "noisy-manifest" } }
        spec     = { containers = [{ name = "web", image = "web:1" }] }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "rival_manifest" {
  metadata {
    name      = "noisy-manifest"
    namespace = "default"
  }

  spec {
    min_replicas                      = 2
    max_replicas                      = 5
    target_cpu_utilization_percentage = 70

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = kubernetes_manifest.noisy_manifest.manifest.metadata.name
    }
  }
}

resource "kubernetes_manifest" "quiet_manifest" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "quiet-manifest", namespace = "default" }
    spec = {
      selector = { matchLabels = { app = "quiet-manifest" } }
      template = {
        metadata = { labels = { app = "quiet-manifest" } }
        spec     = { containers = [{ name = "web", image = "web:1" }] }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "quiet_manifest_too" {
  metadata {
    name      = "quiet-manifest"
    namespace = "default"
  }

  spec {
    min_replicas                      = 2
    max_replicas                      = 5
    target_cpu_utilization_percentage = 70

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = kubernetes_manifest.quiet_manifest.manifest.metadata.name
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "noisy_average_utilization" {
  metadata {
    name      = "noisy-average-utilization"
    namespace = "default"
  }

  spec {
    min_replicas = 2
    max_replicas = 5

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = "elsewhere"
    }

    metric {
      type = "Resource"

      resource {
        name = "cpu"

        target {
          type                = "AverageValue"
          average_value       = "1"
          average_utilization = 70
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "quiet_average_utilization" {
  metadata {
    name      = "quiet-average-utilization"
    namespace = "default"
  }

  spec {
    min_replicas = 2
    max_replicas = 5

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = "elsewhere"
    }

    metric {
      type = "Resource"

      resource {
        name = "cpu"

        target {
          type          = "AverageValue"
          average_value = "1"
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "noisy_average_value" {
  metadata {
    name      = "noisy-average-value"
    namespace = "default"
  }

  spec {
    min_replicas = 2
    max_replicas = 5

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = "elsewhere"
    }

    metric {
      type = "Resource"

      resource {
        name = "cpu"

        target {
          type                = "Utilization"
          average_utilization = 70
          average_value       = "1"
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "quiet_average_value" {
  metadata {
    name      = "quiet-average-value"
    namespace = "default"
  }

  spec {
    min_replicas = 2
    max_replicas = 5

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = "elsewhere"
    }

    metric {
      type = "Resource"

      resource {
        name = "cpu"

        target {
          type                = "Utilization"
          average_utilization = 70
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "noisy_value" {
  metadata {
    name      = "noisy-value"
    namespace = "default"
  }

  spec {
    min_replicas = 2
    max_replicas = 5

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = "elsewhere"
    }

    metric {
      type = "Resource"

      resource {
        name = "cpu"

        target {
          type                = "Utilization"
          average_utilization = 70
          value               = "1"
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "quiet_value" {
  metadata {
    name      = "quiet-value"
    namespace = "default"
  }

  spec {
    min_replicas = 2
    max_replicas = 5

    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = "elsewhere"
    }

    metric {
      type = "Resource"

      resource {
        name = "cpu"

        target {
          type                = "Utilization"
          average_utilization = 70
        }
      }
    }
  }
}
