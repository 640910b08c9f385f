format  = 1
sources = ["hashicorp/aws"]

relation "wrong-identifier" {
  resources = ["aws_eks_node_group"]
  paths     = ["launch_template[0].version"]
  when      = { "launch_template[0].version" = "\\$(Latest|Default)" }
  why       = "EKS reads `$Latest` and `$Default` back as a version number."
  advice    = "refer to the template's `latest_version` or `default_version`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/07e0d0b940f57c782f8fcc9ccfd8b19f59383b51/website/docs/r/eks_node_group.html.markdown"
}

relation "autoscaled" {
  resources = ["aws_eks_node_group"]
  paths     = ["scaling_config[0].desired_size"]
  why       = "A schedule or policy on the node group's Auto Scaling group changes its size, which EKS reads back."
  advice    = "ignore changes to `scaling_config[0].desired_size`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/07e0d0b940f57c782f8fcc9ccfd8b19f59383b51/website/docs/r/eks_node_group.html.markdown"

  other {
    resources = ["aws_autoscaling_schedule"]
    unless    = { desired_capacity = "-1" }
    names_it  = "autoscaling_group_name"
    differs   = { "scaling_config[0].desired_size" = "desired_capacity" }
  }

  other {
    resources = ["aws_autoscaling_policy"]
    unless    = { enabled = "false" }
    names_it  = "autoscaling_group_name"
  }
}
