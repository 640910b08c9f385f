#!/bin/bash
# The lab runs no autoscaler, so resize each group as its policy or schedule would.
set -eu

resize() {
  curl -fsS -o /dev/null --aws-sigv4 "aws:amz:$AWS_REGION:autoscaling" \
    --user "$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY" \
    -d "Action=UpdateAutoScalingGroup&Version=2011-01-01&AutoScalingGroupName=$1&$2" "$AWS_ENDPOINT_URL/"
}

for case in noisy quiet; do
  resize "$case-policy" DesiredCapacity=1
  resize "$case-schedule" 'DesiredCapacity=1&MinSize=1&MaxSize=6'
done
