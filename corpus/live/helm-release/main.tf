terraform {
  required_providers {
    helm       = { source = "hashicorp/helm", version = "3.1.2" }
    aws        = { source = "hashicorp/aws", version = "6.46.0" }
    kubernetes = { source = "hashicorp/kubernetes", version = "3.1.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "helm" {}

provider "aws" {
  skip_credentials_validation = true
  skip_metadata_api_check     = true
}

provider "kubernetes" {}

# The provider signs this token itself, with the time of the read.
data "aws_eks_cluster_auth" "main" {
  name = "main"
}

resource "helm_release" "noisy_token" {
  name          = "noisy-token"
  chart         = "${path.module}/chart"
  wait          = false
  set_sensitive = [{ name = "value", value = data.aws_eks_cluster_auth.main.token }]
}

resource "kubernetes_secret_v1" "noisy_token" {
  data = { value = data.aws_eks_cluster_auth.main.token }

  metadata {
    name = "noisy-token"
  }
}

resource "helm_release" "quiet_token" {
  name          = "quiet-token"
  chart         = "${path.module}/chart"
  wait          = false
  set_sensitive = [{ name = "value", value = data.aws_eks_cluster_auth.main.name }]
}

resource "kubernetes_secret_v1" "quiet_token" {
  data = { value = data.aws_eks_cluster_auth.main.name }

  metadata {
    name = "quiet-token"
  }
}

# A lookup that depends on a block with a pending change is read only during the apply.
resource "terraform_data" "restless" {
  input = timestamp()
}

data "kubernetes_namespace_v1" "late" {
  metadata {
    name = "default"
  }

  depends_on = [terraform_data.restless]
}

data "kubernetes_namespace_v1" "early" {
  metadata {
    name = "default"
  }
}

resource "helm_release" "noisy_namespace" {
  name      = "noisy-namespace"
  namespace = data.kubernetes_namespace_v1.late.id
  chart     = "${path.module}/chart"
  wait      = false
}

resource "helm_release" "quiet_namespace" {
  name      = "quiet-namespace"
  namespace = data.kubernetes_namespace_v1.early.id
  chart     = "${path.module}/chart"
  wait      = false
}
