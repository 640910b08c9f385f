terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes", version = "3.1.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "kubernetes" {}

resource "kubernetes_cluster_role_v1" "noisy_aggregated" {
  metadata {
    name = "noisy-aggregated"
  }

  aggregation_rule {
    cluster_role_selectors {
      match_labels = { aggregate = "web" }
    }
  }

  rule {
    api_groups = [""]
    resources  = ["pods"]
    verbs      = ["get"]
  }
}

resource "kubernetes_cluster_role_v1" "quiet_aggregated" {
  metadata {
    name = "quiet-aggregated"
  }

  aggregation_rule {
    cluster_role_selectors {
      match_labels = { aggregate = "web" }
    }
  }
}

resource "kubernetes_validating_webhook_configuration_v1" "noisy_validating" {
  metadata {
    name        = "noisy-validating"
    annotations = { "cert-manager.io/inject-ca-from" = "default/web" }
  }

  webhook {
    name                      = "web.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    failure_policy            = "Ignore"

    client_config {
      service {
        name      = "web"
        namespace = "default"
      }
    }

    rule {
      api_groups   = ["example.com"]
      api_versions = ["v1"]
      operations   = ["CREATE"]
      resources    = ["widgets"]
    }
  }
}

resource "kubernetes_validating_webhook_configuration_v1" "quiet_validating" {
  metadata {
    name        = "quiet-validating"
    annotations = { "cert-manager.io/inject-ca-from" = "default/web" }
  }

  webhook {
    name                      = "web.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    failure_policy            = "Ignore"

    client_config {
      service {
        name      = "web"
        namespace = "default"
      }
    }

    rule {
      api_groups   = ["example.com"]
      api_versions = ["v1"]
      operations   = ["CREATE"]
      resources    = ["widgets"]
    }
  }

  lifecycle {
    ignore_changes = [webhook[0].client_config[0].ca_bundle]
  }
}

resource "kubernetes_mutating_webhook_configuration_v1" "noisy_mutating" {
  metadata {
    name        = "noisy-mutating"
    annotations = { "cert-manager.io/inject-ca-from" = "default/web" }
  }

  webhook {
    name                      = "web.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    failure_policy            = "Ignore"

    client_config {
      service {
        name      = "web"
        namespace = "default"
      }
    }

    rule {
      api_groups   = ["example.com"]
      api_versions = ["v1"]
      operations   = ["CREATE"]
      resources    = ["widgets"]
    }
  }
}

resource "kubernetes_mutating_webhook_configuration_v1" "quiet_mutating" {
  metadata {
    name        = "quiet-mutating"
    annotations = { "cert-manager.io/inject-ca-from" = "default/web" }
  }

  webhook {
    name                      = "web.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    failure_policy            = "Ignore"

    client_config {
      service {
        name      = "web"
        namespace = "default"
      }
    }

    rule {
      api_groups   = ["example.com"]
      api_versions = ["v1"]
      operations   = ["CREATE"]
      resources    = ["widgets"]
    }
  }

  lifecycle {
    ignore_changes = [webhook[0].client_config[0].ca_bundle]
  }
}

resource "kubernetes_api_service_v1" "noisy_api" {
  metadata {
    name        = "v1.noisy-api.example.com"
    annotations = { "cert-manager.io/inject-ca-from" = "default/web" }
  }

  spec {
    group                  = "noisy-api.example.com"
    version                = "v1"
    group_priority_minimum = 100
    version_priority       = 10

    service {
      name      = "web"
      namespace = "default"
    }
  }
}

resource "kubernetes_api_service_v1" "quiet_api" {
  metadata {
    name        = "v1.quiet-api.example.com"
    annotations = { "cert-manager.io/inject-ca-from" = "default/web" }
  }

  spec {
    group                  = "quiet-api.example.com"
    version                = "v1"
    group_priority_minimum = 100
    version_priority       = 10

    service {
      name      = "web"
      namespace = "default"
    }
  }

  lifecycle {
    ignore_changes = [spec[0].ca_bundle]
  }
}
