format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_sqs_queue"]
  paths     = ["redrive_policy"]
  when      = { redrive_policy = "(?s).+" }
  why       = "A queue has one redrive policy, and `aws_sqs_queue_redrive_policy` writes another."
  advice    = "state the redrive policy in one place"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0c0a5c436e15cc5b9cdbb66aab48f997c03570a6/website/docs/r/sqs_queue_redrive_policy.html.markdown"

  other {
    resources = ["aws_sqs_queue_redrive_policy"]
    names_it  = "queue_url"
    differs   = ["redrive_policy"]
  }
}

relation "two-owners" {
  resources = ["aws_sqs_queue"]
  paths     = ["redrive_allow_policy"]
  when      = { redrive_allow_policy = "(?s).+" }
  why       = "A queue has one redrive permission, and `aws_sqs_queue_redrive_allow_policy` writes another."
  advice    = "state the redrive permission in one place"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0c0a5c436e15cc5b9cdbb66aab48f997c03570a6/website/docs/r/sqs_queue_redrive_policy.html.markdown"

  other {
    resources = ["aws_sqs_queue_redrive_allow_policy"]
    names_it  = "queue_url"
    differs   = ["redrive_allow_policy"]
  }
}
