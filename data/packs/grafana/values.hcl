format  = 1
sources = ["grafana/grafana"]

model {
  rule      = "value-spelling"
  resources = ["grafana_notification_policy"]
  paths     = ["group_wait", "group_interval", "repeat_interval", "policy.**.group_wait", "policy.**.group_interval", "policy.**.repeat_interval"]
  why       = "Grafana prints a duration in its largest whole units, such as `1d` for `24h`, and the provider compares it as text."
  known     = "read"
  evidence  = "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47eb6/internal/resources/grafana/resource_alerting_notification_policy.go"
  stored    = ["prometheus-duration"]
}
