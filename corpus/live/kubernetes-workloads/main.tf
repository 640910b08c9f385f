terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes", version = "3.1.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "kubernetes" {}

resource "kubernetes_pod_v1" "noisy_toleration" {
  target_state = ["Pending"]

  metadata {
    name      = "noisy-toleration"
    namespace = "default"
  }

  spec {
    container {
      name  = "web"
      image = "web:1"
    }

    toleration {
      key      = "node.kubernetes.io/unschedulable"
      operator = "Exists"
      effect   = "NoSchedule"
    }
  }
}

resource "kubernetes_pod_v1" "quiet_toleration" {
  target_state = ["Pending"]

  metadata {
    name      = "quiet-toleration"
    namespace = "default"
  }

  spec {
    container {
      name  = "web"
      image = "web:1"
    }

    toleration {
      key      = "example.com/spot"
      operator = "Exists"
      effect   = "NoSchedule"
    }
  }
}

# Provider 2.38.0 and later read this toleration back.
resource "kubernetes_deployment_v1" "quiet_template_toleration" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-template-toleration"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "quiet-template-toleration" }
    }

    template {
      metadata {
        labels = { app = "quiet-template-toleration" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }

        toleration {
          key      = "node.kubernetes.io/unschedulable"
          operator = "Exists"
          effect   = "NoSchedule"
        }
      }
    }
  }
}

resource "kubernetes_deployment_v1" "noisy_deployment_context" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-deployment-context"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "noisy-deployment-context" }
    }

    template {
      metadata {
        labels = { app = "noisy-deployment-context" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }

        security_context {}
      }
    }
  }
}

resource "kubernetes_deployment_v1" "quiet_deployment_context" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-deployment-context"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "quiet-deployment-context" }
    }

    template {
      metadata {
        labels = { app = "quiet-deployment-context" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }

        security_context {
          run_as_non_root = true
        }
      }
    }
  }
}

resource "kubernetes_deployment_v1" "noisy_deployment_env" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-deployment-env"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "noisy-deployment-env" }
    }

    template {
      metadata {
        labels = { app = "noisy-deployment-env" }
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

resource "kubernetes_env" "rival_deployment_env" {
  api_version = "apps/v1"
  kind        = "Deployment"
  container   = "web"
  force       = true

  metadata {
    name      = kubernetes_deployment_v1.noisy_deployment_env.metadata[0].name
    namespace = "default"
  }

  env {
    name  = "MODE"
    value = "fast"
  }
}

resource "kubernetes_deployment_v1" "quiet_deployment_env" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-deployment-env"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "quiet-deployment-env" }
    }

    template {
      metadata {
        labels = { app = "quiet-deployment-env" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"

          env {
            name  = "MODE"
            value = "fast"
          }
        }
      }
    }
  }
}

resource "kubernetes_env" "quiet_deployment_env_too" {
  api_version = "apps/v1"
  kind        = "Deployment"
  container   = "web"
  force       = true

  metadata {
    name      = kubernetes_deployment_v1.quiet_deployment_env.metadata[0].name
    namespace = "default"
  }

  env {
    name  = "MODE"
    value = "fast"
  }
}

resource "kubernetes_daemon_set_v1" "noisy_daemon_set_context" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-daemon-set-context"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "noisy-daemon-set-context" }
    }

    template {
      metadata {
        labels = { app = "noisy-daemon-set-context" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }

        security_context {}
      }
    }
  }
}

resource "kubernetes_daemon_set_v1" "quiet_daemon_set_context" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-daemon-set-context"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "quiet-daemon-set-context" }
    }

    template {
      metadata {
        labels = { app = "quiet-daemon-set-context" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }

        security_context {
          run_as_non_root = true
        }
      }
    }
  }
}

resource "kubernetes_daemon_set_v1" "noisy_daemon_set_env" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-daemon-set-env"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "noisy-daemon-set-env" }
    }

    template {
      metadata {
        labels = { app = "noisy-daemon-set-env" }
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

resource "kubernetes_env" "rival_daemon_set_env" {
  api_version = "apps/v1"
  kind        = "DaemonSet"
  container   = "web"
  force       = true

  metadata {
    name      = kubernetes_daemon_set_v1.noisy_daemon_set_env.metadata[0].name
    namespace = "default"
  }

  env {
    name  = "MODE"
    value = "fast"
  }
}

resource "kubernetes_daemon_set_v1" "quiet_daemon_set_env" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-daemon-set-env"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "quiet-daemon-set-env" }
    }

    template {
      metadata {
        labels = { app = "quiet-daemon-set-env" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"

          env {
            name  = "MODE"
            value = "fast"
          }
        }
      }
    }
  }
}

resource "kubernetes_env" "quiet_daemon_set_env_too" {
  api_version = "apps/v1"
  kind        = "DaemonSet"
  container   = "web"
  force       = true

  metadata {
    name      = kubernetes_daemon_set_v1.quiet_daemon_set_env.metadata[0].name
    namespace = "default"
  }

  env {
    name  = "MODE"
    value = "fast"
  }
}

resource "kubernetes_stateful_set_v1" "noisy_stateful_set_context" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-stateful-set-context"
    namespace = "default"
  }

  spec {
    service_name = "web"

    selector {
      match_labels = { app = "noisy-stateful-set-context" }
    }

    template {
      metadata {
        labels = { app = "noisy-stateful-set-context" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }

        security_context {}
      }
    }
  }
}

resource "kubernetes_stateful_set_v1" "quiet_stateful_set_context" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-stateful-set-context"
    namespace = "default"
  }

  spec {
    service_name = "web"

    selector {
      match_labels = { app = "quiet-stateful-set-context" }
    }

    template {
      metadata {
        labels = { app = "quiet-stateful-set-context" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }

        security_context {
          run_as_non_root = true
        }
      }
    }
  }
}

resource "kubernetes_stateful_set_v1" "noisy_stateful_set_env" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-stateful-set-env"
    namespace = "default"
  }

  spec {
    service_name = "web"

    selector {
      match_labels = { app = "noisy-stateful-set-env" }
    }

    template {
      metadata {
        labels = { app = "noisy-stateful-set-env" }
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

resource "kubernetes_env" "rival_stateful_set_env" {
  api_version = "apps/v1"
  kind        = "StatefulSet"
  container   = "web"
  force       = true

  metadata {
    name      = kubernetes_stateful_set_v1.noisy_stateful_set_env.metadata[0].name
    namespace = "default"
  }

  env {
    name  = "MODE"
    value = "fast"
  }
}

resource "kubernetes_stateful_set_v1" "quiet_stateful_set_env" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-stateful-set-env"
    namespace = "default"
  }

  spec {
    service_name = "web"

    selector {
      match_labels = { app = "quiet-stateful-set-env" }
    }

    template {
      metadata {
        labels = { app = "quiet-stateful-set-env" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"

          env {
            name  = "MODE"
            value = "fast"
          }
        }
      }
    }
  }
}

resource "kubernetes_env" "quiet_stateful_set_env_too" {
  api_version = "apps/v1"
  kind        = "StatefulSet"
  container   = "web"
  force       = true

  metadata {
    name      = kubernetes_stateful_set_v1.quiet_stateful_set_env.metadata[0].name
    namespace = "default"
  }

  env {
    name  = "MODE"
    value = "fast"
  }
}

resource "kubernetes_deployment_v1" "noisy_annotations" {
  wait_for_rollout = false

  metadata {
    name      = "noisy-annotations"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "noisy-annotations" }
    }

    template {
      metadata {
        labels = { app = "noisy-annotations" }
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

resource "kubernetes_annotations" "rival_annotations" {
  api_version          = "apps/v1"
  kind                 = "Deployment"
  template_annotations = { team = "web" }
  force                = true

  metadata {
    name      = kubernetes_deployment_v1.noisy_annotations.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_deployment_v1" "quiet_annotations" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-annotations"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "quiet-annotations" }
    }

    template {
      metadata {
        labels      = { app = "quiet-annotations" }
        annotations = { team = "web" }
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

resource "kubernetes_annotations" "quiet_annotations_too" {
  api_version          = "apps/v1"
  kind                 = "Deployment"
  template_annotations = { team = "web" }
  force                = true

  metadata {
    name      = kubernetes_deployment_v1.quiet_annotations.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_deployment_v1" "quiet_quantities" {
  wait_for_rollout = false

  metadata {
    name      = "quiet-quantities"
    namespace = "default"
  }

  spec {
    selector {
      match_labels = { app = "quiet-quantities" }
    }

    template {
      metadata {
        labels = { app = "quiet-quantities" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"

          resources {
            limits   = { cpu = "1000m", memory = "1024Mi" }
            requests = { cpu = "0.5", memory = "0.5Gi" }
          }
        }

        volume {
          name = "scratch"

          empty_dir {
            size_limit = "2048Mi"
          }
        }
      }
    }
  }
}

resource "kubernetes_persistent_volume_claim_v1" "quiet_claim_quantity" {
  wait_until_bound = false

  metadata {
    name      = "quiet-claim-quantity"
    namespace = "default"
  }

  spec {
    access_modes = ["ReadWriteOnce"]

    resources {
      requests = { storage = "1024Mi" }
    }
  }
}
