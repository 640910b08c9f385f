format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_redshift_cluster"]
  paths     = ["iam_roles"]
  why       = "The cluster and `aws_redshift_cluster_iam_roles` each set the whole list of roles."
  advice    = "list the roles in one place"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1707539c027654bf989a37358d17d829d4d17289/website/docs/r/redshift_cluster_iam_roles.html.markdown"

  other {
    resources = ["aws_redshift_cluster_iam_roles"]
    names_it  = "cluster_identifier"
    by        = ["cluster_identifier"]
    differs   = { iam_roles = "iam_role_arns" }
  }
}

relation "two-owners" {
  resources = ["aws_redshift_cluster"]
  paths     = ["default_iam_role_arn"]
  why       = "A cluster has one default role, and `aws_redshift_cluster_iam_roles` names another."
  advice    = "name the default role in one place"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1707539c027654bf989a37358d17d829d4d17289/website/docs/r/redshift_cluster_iam_roles.html.markdown"

  other {
    resources = ["aws_redshift_cluster_iam_roles"]
    names_it  = "cluster_identifier"
    by        = ["cluster_identifier"]
    differs   = ["default_iam_role_arn"]
  }
}

relation "autoscaled" {
  resources = ["aws_redshift_cluster"]
  paths     = ["number_of_nodes"]
  why       = "A scheduled action resizes the cluster, and an apply resizes it back."
  advice    = "ignore changes to `number_of_nodes`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1bf14ce2417cb8628a750634bac3dc28975387c4/website/docs/r/redshift_scheduled_action.html.markdown"

  other {
    resources = ["aws_redshift_scheduled_action"]
    unless    = { enable = "false" }
    names_it  = "target_action[0].resize_cluster[0].cluster_identifier"
    by        = ["cluster_identifier"]
    differs   = { number_of_nodes = "target_action[0].resize_cluster[0].number_of_nodes" }
  }
}
