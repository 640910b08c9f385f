format  = 1
sources = ["hashicorp/aws"]

relation "autoscaled" {
  resources = ["aws_appautoscaling_target"]
  paths     = ["min_capacity"]
  why       = "A scheduled action rewrites the target's lower limit, and an apply restores it at the wrong hour."
  advice    = "ignore changes to `min_capacity`"
  known     = "read"
  evidence  = "https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/422"

  other {
    resources = ["aws_appautoscaling_scheduled_action"]
    names_it  = "resource_id"
    by        = ["resource_id"]
    same      = ["scalable_dimension"]
    differs   = { min_capacity = "scalable_target_action[0].min_capacity" }
  }
}

relation "autoscaled" {
  resources = ["aws_appautoscaling_target"]
  paths     = ["max_capacity"]
  why       = "A scheduled action rewrites the target's upper limit, and an apply restores it at the wrong hour."
  advice    = "ignore changes to `max_capacity`"
  known     = "read"
  evidence  = "https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/422"

  other {
    resources = ["aws_appautoscaling_scheduled_action"]
    names_it  = "resource_id"
    by        = ["resource_id"]
    same      = ["scalable_dimension"]
    differs   = { max_capacity = "scalable_target_action[0].max_capacity" }
  }
}

relation "not-stored" {
  resources = ["aws_appautoscaling_target"]
  paths     = ["role_arn"]
  when      = { service_namespace = "ecs|dynamodb|rds|lambda|kafka|elasticache|sagemaker|appstream|ec2" }
  from      = ["aws_iam_role.arn"]
  why       = "For this service, Application Auto Scaling ignores the given role and reads back its service-linked one."
  advice    = "leave `role_arn` out"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1707539c027654bf989a37358d17d829d4d17289/website/docs/r/appautoscaling_target.html.markdown"
}
