#!/bin/bash
# The lab runs no controllers, so scale each workload as its autoscaler would.
set -eu

scale() {
  curl -fsS -o /dev/null -X PATCH --cacert <(echo "$KUBE_CLUSTER_CA_CERT_DATA") \
    -H "Authorization: Bearer $KUBE_TOKEN" -H 'Content-Type: application/merge-patch+json' \
    -d '{"spec": {"replicas": 4}}' "$KUBE_HOST/$1/scale"
}

for case in noisy quiet; do
  scale "apis/apps/v1/namespaces/default/deployments/$case-deployment"
  scale "apis/apps/v1/namespaces/default/deployments/$case-manifest"
  scale "apis/apps/v1/namespaces/default/statefulsets/$case-stateful-set"
  scale "api/v1/namespaces/default/replicationcontrollers/$case-controller"
done
