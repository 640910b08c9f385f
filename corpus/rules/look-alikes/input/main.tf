# In each of these, an empty value, a zero or an order has a meaning.

resource "elasticsearch_composable_index_template" "quiet" {
  body = jsonencode({ data_stream = {} })
}

resource "elasticstack_elasticsearch_index_lifecycle" "quiet" {
  delete {}
}

resource "opensearch_monitor" "quiet" {
  body = jsonencode({ query = { match_all = {} } })
}

resource "opensearch_ism_policy" "quiet" {
  body = jsonencode({ policy = { states = [{ actions = [{ delete = {}, retry = { count = 3 } }] }] } })
}

resource "kubernetes_manifest" "quiet_allow" {
  manifest = {
    apiVersion = "networking.k8s.io/v1"
    kind       = "NetworkPolicy"
    spec       = { ingress = [{}], egress = [{ to = [{ namespaceSelector = {} }] }] }
  }
}

resource "kubernetes_manifest" "quiet_deny" {
  manifest = {
    apiVersion = "networking.k8s.io/v1"
    kind       = "NetworkPolicy"
    spec       = { ingress = [] }
  }
}

resource "kubernetes_manifest" "quiet_budget" {
  manifest = {
    apiVersion = "policy/v1"
    kind       = "PodDisruptionBudget"
    spec       = { selector = {} }
  }
}

resource "kubernetes_manifest" "quiet_definition" {
  manifest = {
    apiVersion = "apiextensions.k8s.io/v1"
    kind       = "CustomResourceDefinition"
    spec       = { versions = [{ subresources = { status = {} } }] }
  }
}

resource "kubernetes_manifest" "quiet_claim" {
  manifest = {
    apiVersion = "v1"
    kind       = "PersistentVolumeClaim"
    spec       = { storageClassName = "" }
  }
}

resource "kubernetes_manifest" "quiet_role" {
  manifest = {
    apiVersion = "rbac.authorization.k8s.io/v1"
    kind       = "Role"
    rules      = [{ apiGroups = [""] }]
  }
}

resource "kubernetes_manifest" "quiet_deployment" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    spec = {
      replicas = 0
      template = {
        spec = {
          automountServiceAccountToken = false
          securityContext              = { runAsUser = 0 }
          volumes                      = [{ name = "a", emptyDir = {} }]
          containers                   = [{ name = "a", command = ["sh", "-c"] }]
        }
      }
    }
  }
}

resource "aws_ecs_task_definition" "quiet" {
  container_definitions = jsonencode([{
    name      = "a"
    essential = false
    command   = ["sh", "-c"]
  }])
}

resource "helm_release" "quiet" {
  values = [yamlencode({ probe = null })]
}

resource "aws_wafv2_web_acl" "quiet" {
  default_action {
    allow {}
  }
  rule {
    action {
      block {}
    }
  }
}

provider "azurerm" {
  features {}
}

resource "google_monitoring_dashboard" "quiet" {
  dashboard_json = jsonencode({ gridLayout = { widgets = [{ blank = {} }] } })
}

resource "aws_security_group" "quiet" {
  ingress = []
}

resource "aws_sfn_state_machine" "quiet" {
  definition = jsonencode({ States = { A = { ResultPath = null } } })
}

resource "aws_cloudwatch_event_rule" "quiet" {
  event_pattern = jsonencode({ detail = { a = [null], b = [""] } })
}

resource "aws_sns_topic_subscription" "quiet" {
  filter_policy = jsonencode({ a = [null], b = [""] })
}

resource "opennebula_service_template" "quiet" {
  template = jsonencode({ TEMPLATE = { BODY = { name = "a", deployment = "none", roles = [{ name = "a", cardinality = 1, vm_template = 0 }] } } })
}

resource "aws_s3_bucket_policy" "quiet" {
  policy = jsonencode({ Statement = [{ Effect = "Deny", Principal = "*" }, { Effect = "Deny", Principal = { AWS = "*" } }] })
}

resource "elasticstack_elasticsearch_ingest_pipeline" "quiet" {
  processors = [jsonencode({ trim = {} }), jsonencode({ drop = {} })]
}

resource "hcloud_firewall" "quiet" {
  rule {
    port = "443"
  }
  rule {
    port = "22"
  }
}

resource "google_bigquery_table" "quiet" {
  schema = jsonencode([{ name = "b", type = "STRING" }, { name = "a", type = "STRING" }])
}
