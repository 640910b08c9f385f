#!/bin/bash
# The lab runs no controllers, so write what role aggregation and cert-manager would.
set -eu

put() {
  curl -fsS -o /dev/null -X PATCH --cacert <(echo "$KUBE_CLUSTER_CA_CERT_DATA") \
    -H "Authorization: Bearer $KUBE_TOKEN" -H 'Content-Type: application/json-patch+json' \
    -d "[{\"op\": \"add\", \"path\": \"$2\", \"value\": $3}]" "$KUBE_HOST/apis/$1"
}

bundle="\"$(echo "$KUBE_CLUSTER_CA_CERT_DATA" | base64 -w0)\""
for case in noisy quiet; do
  put "rbac.authorization.k8s.io/v1/clusterroles/$case-aggregated" /rules \
    '[{"apiGroups": [""], "resources": ["services"], "verbs": ["list"]}]'
  for kind in validating mutating; do
    put "admissionregistration.k8s.io/v1/${kind}webhookconfigurations/$case-$kind" \
      /webhooks/0/clientConfig/caBundle "$bundle"
  done
  put "apiregistration.k8s.io/v1/apiservices/v1.$case-api.example.com" /spec/caBundle "$bundle"
done
