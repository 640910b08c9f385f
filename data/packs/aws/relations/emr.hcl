format  = 1
sources = ["hashicorp/aws"]

relation "autoscaled" {
  resources = ["aws_emr_instance_group"]
  paths     = ["instance_count"]
  when      = { autoscaling_policy = "(?s).+" }
  why       = "The group's own scaling policy changes its size, and each apply resets it."
  advice    = "leave `instance_count` out, or ignore changes to it"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/15968"
}

relation "autoscaled" {
  resources = ["aws_emr_cluster"]
  paths     = ["core_instance_group[0].instance_count"]
  when      = { "core_instance_group[0].autoscaling_policy" = "(?s).+" }
  why       = "The core group's scaling policy changes its size, and each apply resets it."
  advice    = "ignore changes to `core_instance_group[0].instance_count`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/037204dac6288d034317e3328b4670d9efadbb92/internal/service/emr/cluster.go"
}

relation "autoscaled" {
  resources = ["aws_emr_instance_group"]
  paths     = ["instance_count"]
  why       = "Managed scaling resizes the cluster's task group, and each apply resets it."
  advice    = "ignore changes to `instance_count`"
  known     = "read"
  evidence  = "https://github.com/terraform-aws-modules/terraform-aws-emr/pull/41"

  other {
    resources = ["aws_emr_managed_scaling_policy"]
    same      = ["cluster_id"]
  }
}

relation "autoscaled" {
  resources = ["aws_emr_instance_fleet"]
  paths     = ["target_on_demand_capacity", "target_spot_capacity"]
  why       = "Managed scaling resizes the cluster's task fleet, and each apply resets it."
  advice    = "ignore changes to `target_on_demand_capacity` and `target_spot_capacity`"
  known     = "read"
  evidence  = "https://github.com/terraform-aws-modules/terraform-aws-emr/pull/41"

  other {
    resources = ["aws_emr_managed_scaling_policy"]
    same      = ["cluster_id"]
  }
}
