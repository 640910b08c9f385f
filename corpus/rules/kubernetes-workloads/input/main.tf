terraform {
  required_providers {
    kubernetes = {
      source  = "hashicorp/kubernetes"
      version = "3.1.0"
    }
  }
}

resource "kubernetes_pod_v1" "noisy_pod_toleration" {
  spec {
    toleration {
      key = "node.kubernetes.io/unreachable"
    }
  }
}

resource "kubernetes_pod_v1" "quiet_pod_toleration" {
  spec {
    toleration {
      key = "dedicated"
    }
  }
}

resource "kubernetes_deployment_v1" "noisy_security_context" {
  spec {
    template {
      spec {
        security_context {}
      }
    }
  }
}

resource "kubernetes_deployment_v1" "quiet_security_context" {
  spec {
    template {
      spec {
        security_context {
          run_as_user = 0
        }
      }
    }
  }
}

resource "kubernetes_deployment_v1" "noisy_deployment_env" {
  metadata {
    name = "noisy-deployment-env"
  }

  spec {
    template {
      spec {
        container {
          name = "app"
        }
      }
    }
  }
}

resource "kubernetes_env" "for_noisy_deployment_env" {
  kind      = "Deployment"
  container = "app"

  metadata {
    name = "noisy-deployment-env"
  }

  env {
    name = "MODE"
  }
}

resource "kubernetes_deployment_v1" "quiet_deployment_env" {
  metadata {
    name = "quiet-deployment-env"
  }

  spec {
    template {
      spec {
        container {
          name = "app"
        }
      }
    }
  }
}

resource "kubernetes_env" "for_quiet_deployment_env" {
  kind      = "Deployment"
  container = "app"

  metadata {
    name = "another"
  }

  env {
    name = "MODE"
  }
}

resource "kubernetes_daemon_set_v1" "noisy_daemon_set_env" {
  metadata {
    name = "noisy-daemon-set-env"
  }

  spec {
    template {
      spec {
        container {
          name = "app"
        }
      }
    }
  }
}

resource "kubernetes_env" "for_noisy_daemon_set_env" {
  kind      = "DaemonSet"
  container = "app"

  metadata {
    name = "noisy-daemon-set-env"
  }

  env {
    name = "MODE"
  }
}

resource "kubernetes_daemon_set_v1" "quiet_daemon_set_env" {
  metadata {
    name = "quiet-daemon-set-env"
  }

  spec {
    template {
      spec {
        container {
          name = "app"
        }
      }
    }
  }
}

resource "kubernetes_env" "for_quiet_daemon_set_env" {
  kind      = "DaemonSet"
  container = "app"

  metadata {
    name = "another"
  }

  env {
    name = "MODE"
  }
}

resource "kubernetes_stateful_set_v1" "noisy_stateful_set_env" {
  metadata {
    name = "noisy-stateful-set-env"
  }

  spec {
    template {
      spec {
        container {
          name = "app"
        }
      }
    }
  }
}

resource "kubernetes_env" "for_noisy_stateful_set_env" {
  kind      = "StatefulSet"
  container = "app"

  metadata {
    name = "noisy-stateful-set-env"
  }

  env {
    name = "MODE"
  }
}

resource "kubernetes_stateful_set_v1" "quiet_stateful_set_env" {
  metadata {
    name = "quiet-stateful-set-env"
  }

  spec {
    template {
      spec {
        container {
          name = "app"
        }
      }
    }
  }
}

resource "kubernetes_env" "for_quiet_stateful_set_env" {
  kind      = "StatefulSet"
  container = "app"

  metadata {
    name = "another"
  }

  env {
    name = "MODE"
  }
}

resource "kubernetes_deployment_v1" "noisy_template_annotations" {
  metadata {
    name = "noisy-template-annotations"
  }

  spec {
    template {
      metadata {
        labels = { app = "api" }
      }
    }
  }
}

resource "kubernetes_annotations" "for_noisy_template_annotations" {
  kind                 = "Deployment"
  template_annotations = { revision = "2" }

  metadata {
    name = "noisy-template-annotations"
  }
}

resource "kubernetes_deployment_v1" "quiet_template_annotations" {
  metadata {
    name = "quiet-template-annotations"
  }

  spec {
    template {
      metadata {
        labels = { app = "api" }
      }
    }
  }
}

resource "kubernetes_annotations" "for_quiet_template_annotations" {
  kind        = "Deployment"
  annotations = { "kubernetes.io/change-cause" = "release" }

  metadata {
    name = "quiet-template-annotations"
  }
}

resource "kubernetes_cron_job_v1" "noisy_empty_context" {
  spec {
    job_template {
      spec {
        template {
          spec {
            security_context {}
          }
        }
      }
    }
  }
}

resource "kubernetes_cron_job_v1" "quiet_empty_context" {
  spec {
    job_template {
      spec {
        template {
          spec {
            security_context {
              run_as_non_root = false
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_job_v1" "noisy_empty_context" {
  spec {
    template {
      spec {
        security_context {}
      }
    }
  }
}

resource "kubernetes_job_v1" "quiet_empty_context" {
  spec {
    template {
      spec {
        security_context {
          run_as_non_root = false
        }
      }
    }
  }
}

resource "kubernetes_pod_v1" "noisy_empty_context" {
  spec {
    security_context {}
  }
}

resource "kubernetes_pod_v1" "quiet_empty_context" {
  spec {
    security_context {
      run_as_non_root = false
    }
  }
}

resource "kubernetes_cron_job_v1" "noisy_cron_env" {
  metadata {
    name = "noisy-cron-env"
  }

  spec {
    job_template {
      spec {
        template {
          spec {
            container {
              name = "job"
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_env" "for_noisy_cron_env" {
  kind      = "CronJob"
  container = "job"

  metadata {
    name = "noisy-cron-env"
  }

  env {
    name = "MODE"
  }
}

resource "kubernetes_cron_job_v1" "quiet_cron_env" {
  metadata {
    name = "quiet-cron-env"
  }

  spec {
    job_template {
      spec {
        template {
          spec {
            container {
              name = "job"

              env {
                name = "MODE"
              }
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_env" "for_quiet_cron_env" {
  kind      = "CronJob"
  container = "job"

  metadata {
    name = "quiet-cron-env"
  }

  env {
    name = "MODE"
  }
}

resource "kubernetes_daemon_set_v1" "noisy_daemon_set_annotations" {
  metadata {
    name = "noisy-daemon-set-annotations"
  }

  spec {
    template {
      metadata {
        labels = { app = "api" }
      }
    }
  }
}

resource "kubernetes_annotations" "for_noisy_daemon_set_annotations" {
  kind                 = "DaemonSet"
  template_annotations = { revision = "2" }

  metadata {
    name = "noisy-daemon-set-annotations"
  }
}

resource "kubernetes_stateful_set_v1" "noisy_stateful_set_annotations" {
  metadata {
    name = "noisy-stateful-set-annotations"
  }

  spec {
    template {
      metadata {
        labels = { app = "api" }
      }
    }
  }
}

resource "kubernetes_annotations" "for_noisy_stateful_set_annotations" {
  kind                 = "StatefulSet"
  template_annotations = { revision = "2" }

  metadata {
    name = "noisy-stateful-set-annotations"
  }
}

resource "kubernetes_cron_job_v1" "noisy_cron_job_annotations" {
  metadata {
    name = "noisy-cron-job-annotations"
  }

  spec {
    job_template {
      spec {
        template {
          metadata {
            labels = { app = "api" }
          }
        }
      }
    }
  }
}

resource "kubernetes_annotations" "for_noisy_cron_job_annotations" {
  kind                 = "CronJob"
  template_annotations = { revision = "2" }

  metadata {
    name = "noisy-cron-job-annotations"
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

resource "kubernetes_persistent_volume_v1" "quiet_volume_quantity" {
  metadata {
    name = "quiet-volume-quantity"
  }

  spec {
    access_modes = ["ReadWriteOnce"]
    capacity     = { storage = "1024Mi" }

    persistent_volume_source {
      host_path {
        path = "/data"
      }
    }
  }
}

resource "kubernetes_resource_quota_v1" "quiet_quota_quantity" {
  metadata {
    name      = "quiet-quota-quantity"
    namespace = "kube-public"
  }

  spec {
    hard = { "limits.cpu" = "0.5" }
  }
}
