terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes", version = "3.1.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "kubernetes" {}

resource "kubernetes_config_map_v1" "noisy_empty_map" {
  metadata {
    name      = "noisy-empty-map"
    namespace = "default"
  }
}

resource "kubernetes_config_map_v1_data" "rival_empty_map" {
  data  = { late = "2" }
  force = true

  metadata {
    name      = kubernetes_config_map_v1.noisy_empty_map.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_config_map_v1" "quiet_empty_map" {
  metadata {
    name      = "quiet-empty-map"
    namespace = "default"
  }

  lifecycle {
    ignore_changes = [data]
  }
}

resource "kubernetes_config_map_v1_data" "quiet_empty_map_too" {
  data  = { late = "2" }
  force = true

  metadata {
    name      = kubernetes_config_map_v1.quiet_empty_map.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_config_map_v1" "noisy_map" {
  data = { early = "1" }

  metadata {
    name      = "noisy-map"
    namespace = "default"
  }
}

resource "kubernetes_config_map_v1_data" "rival_map" {
  data  = { late = "2" }
  force = true

  metadata {
    name      = kubernetes_config_map_v1.noisy_map.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_config_map_v1" "quiet_map" {
  data = { early = "1", late = "2" }

  metadata {
    name      = "quiet-map"
    namespace = "default"
  }
}

resource "kubernetes_config_map_v1_data" "quiet_map_too" {
  data  = { late = "2" }
  force = true

  metadata {
    name      = kubernetes_config_map_v1.quiet_map.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_secret_v1" "noisy_secret" {
  data = { early = "1" }

  metadata {
    name      = "noisy-secret"
    namespace = "default"
  }
}

resource "kubernetes_secret_v1_data" "rival_secret" {
  data  = { late = "2" }
  force = true

  metadata {
    name      = kubernetes_secret_v1.noisy_secret.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_secret_v1" "quiet_secret" {
  metadata {
    name      = "quiet-secret"
    namespace = "default"
  }
}

resource "kubernetes_secret_v1_data" "quiet_secret_too" {
  data  = { late = "2" }
  force = true

  metadata {
    name      = kubernetes_secret_v1.quiet_secret.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_service_account_v1" "noisy_eks" {
  metadata {
    name      = "noisy-eks"
    namespace = "default"
  }
}

resource "kubernetes_annotations" "rival_eks" {
  api_version = "v1"
  kind        = "ServiceAccount"
  annotations = { "eks.amazonaws.com/role-arn" = "web" }
  force       = true

  metadata {
    name      = kubernetes_service_account_v1.noisy_eks.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_service_account_v1" "quiet_eks" {
  metadata {
    name        = "quiet-eks"
    namespace   = "default"
    annotations = { "eks.amazonaws.com/role-arn" = "web" }
  }
}

resource "kubernetes_annotations" "quiet_eks_too" {
  api_version = "v1"
  kind        = "ServiceAccount"
  annotations = { "eks.amazonaws.com/role-arn" = "web" }
  force       = true

  metadata {
    name      = kubernetes_service_account_v1.quiet_eks.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_service_account_v1" "noisy_gke" {
  metadata {
    name      = "noisy-gke"
    namespace = "default"
  }
}

resource "kubernetes_annotations" "rival_gke" {
  api_version = "v1"
  kind        = "ServiceAccount"
  annotations = { "iam.gke.io/gcp-service-account" = "web" }
  force       = true

  metadata {
    name      = kubernetes_service_account_v1.noisy_gke.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_service_account_v1" "quiet_gke" {
  metadata {
    name        = "quiet-gke"
    namespace   = "default"
    annotations = { "iam.gke.io/gcp-service-account" = "web" }
  }
}

resource "kubernetes_annotations" "quiet_gke_too" {
  api_version = "v1"
  kind        = "ServiceAccount"
  annotations = { "iam.gke.io/gcp-service-account" = "web" }
  force       = true

  metadata {
    name      = kubernetes_service_account_v1.quiet_gke.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_service_account_v1" "noisy_aks" {
  metadata {
    name      = "noisy-aks"
    namespace = "default"
  }
}

resource "kubernetes_annotations" "rival_aks" {
  api_version = "v1"
  kind        = "ServiceAccount"
  annotations = { "azure.workload.identity/client-id" = "web" }
  force       = true

  metadata {
    name      = kubernetes_service_account_v1.noisy_aks.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_service_account_v1" "quiet_aks" {
  metadata {
    name        = "quiet-aks"
    namespace   = "default"
    annotations = { "azure.workload.identity/client-id" = "web" }
  }
}

resource "kubernetes_annotations" "quiet_aks_too" {
  api_version = "v1"
  kind        = "ServiceAccount"
  annotations = { "azure.workload.identity/client-id" = "web" }
  force       = true

  metadata {
    name      = kubernetes_service_account_v1.quiet_aks.metadata[0].name
    namespace = "default"
  }
}

resource "kubernetes_namespace_v1" "noisy_sidecar" {
  metadata {
    name = "noisy-sidecar"
  }
}

resource "kubernetes_labels" "rival_sidecar" {
  api_version = "v1"
  kind        = "Namespace"
  labels      = { istio-injection = "enabled" }
  force       = true

  metadata {
    name = kubernetes_namespace_v1.noisy_sidecar.metadata[0].name
  }
}

resource "kubernetes_namespace_v1" "quiet_sidecar" {
  metadata {
    name   = "quiet-sidecar"
    labels = { istio-injection = "enabled" }
  }
}

resource "kubernetes_labels" "quiet_sidecar_too" {
  api_version = "v1"
  kind        = "Namespace"
  labels      = { istio-injection = "enabled" }
  force       = true

  metadata {
    name = kubernetes_namespace_v1.quiet_sidecar.metadata[0].name
  }
}

resource "kubernetes_service_v1" "noisy_node_ports" {
  wait_for_load_balancer = false

  metadata {
    name      = "noisy-node-ports"
    namespace = "default"
  }

  spec {
    type                              = "ClusterIP"
    allocate_load_balancer_node_ports = false

    port {
      port = 80
    }
  }
}

resource "kubernetes_service_v1" "quiet_node_ports" {
  wait_for_load_balancer = false

  metadata {
    name      = "quiet-node-ports"
    namespace = "default"
  }

  spec {
    type                              = "LoadBalancer"
    allocate_load_balancer_node_ports = false

    port {
      port = 80
    }
  }
}

resource "kubernetes_service_v1" "noisy_class" {
  wait_for_load_balancer = false

  metadata {
    name      = "noisy-class"
    namespace = "default"
  }

  spec {
    type                = "ClusterIP"
    load_balancer_class = "example.com/edge"

    port {
      port = 80
    }
  }
}

resource "kubernetes_service_v1" "quiet_class" {
  wait_for_load_balancer = false

  metadata {
    name      = "quiet-class"
    namespace = "default"
  }

  spec {
    type                = "LoadBalancer"
    load_balancer_class = "example.com/edge"

    port {
      port = 80
    }
  }
}

# A lookup that depends on a block with a pending change is read only during the apply.
resource "terraform_data" "restless" {
  input = timestamp()
}

resource "kubernetes_config_map_v1" "settings" {
  data = { name = "looked-up", namespace = "default" }

  metadata {
    name = "settings"
  }
}

data "kubernetes_config_map_v1" "late" {
  metadata {
    name = kubernetes_config_map_v1.settings.metadata[0].name
  }

  depends_on = [terraform_data.restless]
}

data "kubernetes_config_map_v1" "early" {
  metadata {
    name = kubernetes_config_map_v1.settings.metadata[0].name
  }
}

resource "kubernetes_config_map_v1" "noisy_name" {
  metadata {
    name = "noisy-${data.kubernetes_config_map_v1.late.data.name}"
  }
}

resource "kubernetes_config_map_v1" "quiet_name" {
  metadata {
    name = "quiet-${data.kubernetes_config_map_v1.early.data.name}"
  }
}

resource "kubernetes_config_map_v1" "noisy_namespace" {
  metadata {
    name      = "noisy-namespace"
    namespace = data.kubernetes_config_map_v1.late.data.namespace
  }
}

resource "kubernetes_config_map_v1" "quiet_namespace" {
  metadata {
    name      = "quiet-namespace"
    namespace = data.kubernetes_config_map_v1.early.data.namespace
  }
}

resource "kubernetes_storage_class_v1" "noisy_parameters" {
  storage_provisioner = "example.com/disk"
  parameters          = { pool = data.kubernetes_config_map_v1.late.data.name }

  metadata {
    name = "noisy-parameters"
  }
}

resource "kubernetes_storage_class_v1" "quiet_parameters" {
  storage_provisioner = "example.com/disk"
  parameters          = { pool = data.kubernetes_config_map_v1.early.data.name }

  metadata {
    name = "quiet-parameters"
  }
}
