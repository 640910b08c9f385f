format  = 1
sources = ["hashicorp/aws"]

relation "two-owners" {
  resources = ["aws_sqs_queue"]
  paths     = ["policy"]
  why       = "A queue has one policy, and `aws_sqs_queue_policy` writes another over this one."
  advice    = "merge the two, and keep only `aws_sqs_queue_policy`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0148137dc6fb802b97b74036846777ab15c0f9ad/internal/service/sqs/queue_policy.go"

  other {
    resources = ["aws_sqs_queue_policy"]
    names_it  = "queue_url"
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_api_gateway_rest_api"]
  paths     = ["policy"]
  why       = "A REST API has one policy, and `aws_api_gateway_rest_api_policy` writes another over this one."
  advice    = "merge the two, and keep only `aws_api_gateway_rest_api_policy`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01c08000ddb14181b5bd19201d8fca311dc570e4/internal/service/apigateway/rest_api_policy.go"

  other {
    resources = ["aws_api_gateway_rest_api_policy"]
    names_it  = "rest_api_id"
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_opensearch_domain"]
  paths     = ["access_policies"]
  why       = "An OpenSearch domain has one access policy, and `aws_opensearch_domain_policy` writes another over this one."
  advice    = "merge the two, and keep only `aws_opensearch_domain_policy`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/14bcac2bed8ed583cfcd6c2b4d94188eb947e406/internal/service/opensearch/domain_policy.go"

  other {
    resources = ["aws_opensearch_domain_policy"]
    names_it  = "domain_name"
    differs   = ["access_policies"]
  }
}

relation "two-owners" {
  resources = ["aws_elasticsearch_domain"]
  paths     = ["access_policies"]
  why       = "An Elasticsearch domain has one access policy, and `aws_elasticsearch_domain_policy` writes another over this one."
  advice    = "merge the two, and keep only `aws_elasticsearch_domain_policy`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/05537e5d8ebfe2700cee7ffd66121f1311122b98/internal/service/elasticsearch/domain_policy.go"

  other {
    resources = ["aws_elasticsearch_domain_policy"]
    names_it  = "domain_name"
    differs   = ["access_policies"]
  }
}

relation "two-owners" {
  resources = ["aws_sns_topic"]
  paths     = ["policy"]
  why       = "A topic has one policy, and `aws_sns_topic_policy` writes another over this one."
  advice    = "merge the two, and keep only `aws_sns_topic_policy`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/00a35305dc1b297a6fcdecdfbba33f1e63c3da39/internal/service/sns/topic_policy.go"

  other {
    resources = ["aws_sns_topic_policy"]
    names_it  = "arn"
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_secretsmanager_secret"]
  paths     = ["policy"]
  why       = "A secret has one policy, and `aws_secretsmanager_secret_policy` writes another over this one."
  advice    = "merge the two, and keep only `aws_secretsmanager_secret_policy`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01c08000ddb14181b5bd19201d8fca311dc570e4/internal/service/secretsmanager/secret_policy.go"

  other {
    resources = ["aws_secretsmanager_secret_policy"]
    names_it  = "secret_arn"
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_kms_key", "aws_kms_external_key", "aws_kms_replica_key", "aws_kms_replica_external_key"]
  paths     = ["policy"]
  why       = "A key has one policy, and `aws_kms_key_policy` writes another over this one."
  advice    = "merge the two, and keep only `aws_kms_key_policy`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/076b89bb5605840826f9b2bae397f9f96c2d434f/internal/service/kms/key_policy.go"

  other {
    resources = ["aws_kms_key_policy"]
    names_it  = "key_id"
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_vpc_endpoint"]
  paths     = ["policy"]
  why       = "An endpoint has one policy, and `aws_vpc_endpoint_policy` writes another over this one."
  advice    = "merge the two, and keep only `aws_vpc_endpoint_policy`"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01f431114674c27cf790fafb67ac274bf8f765e1/internal/service/ec2/vpc_endpoint_policy.go"

  other {
    resources = ["aws_vpc_endpoint_policy"]
    names_it  = "vpc_endpoint_id"
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_sqs_queue_policy"]
  paths     = ["policy"]
  why       = "Each of two resources replaces the queue's whole policy with its own."
  advice    = "merge the statements, as `source_policy_documents` does"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0148137dc6fb802b97b74036846777ab15c0f9ad/internal/service/sqs/queue_policy.go"

  other {
    resources = ["aws_sqs_queue_policy"]
    same      = ["queue_url", "region"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_sns_topic_policy"]
  paths     = ["policy"]
  why       = "Each of two resources replaces the topic's whole policy with its own."
  advice    = "merge the statements, as `source_policy_documents` does"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/00a35305dc1b297a6fcdecdfbba33f1e63c3da39/internal/service/sns/topic_policy.go"

  other {
    resources = ["aws_sns_topic_policy"]
    same      = ["arn", "region"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_secretsmanager_secret_policy"]
  paths     = ["policy"]
  why       = "Each of two resources replaces the secret's whole policy with its own."
  advice    = "merge the statements, as `source_policy_documents` does"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01c08000ddb14181b5bd19201d8fca311dc570e4/internal/service/secretsmanager/secret_policy.go"

  other {
    resources = ["aws_secretsmanager_secret_policy"]
    same      = ["secret_arn", "region"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_kms_key_policy"]
  paths     = ["policy"]
  why       = "Each of two resources replaces the key's whole policy with its own."
  advice    = "merge the statements, as `source_policy_documents` does"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/076b89bb5605840826f9b2bae397f9f96c2d434f/internal/service/kms/key_policy.go"

  other {
    resources = ["aws_kms_key_policy"]
    same      = ["key_id", "region"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_efs_file_system_policy"]
  paths     = ["policy"]
  why       = "Each of two resources replaces the file system's whole policy with its own."
  advice    = "merge the statements, as `source_policy_documents` does"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/087097a68b68be9761009ca90398d82adeb7b860/internal/service/efs/file_system_policy.go"

  other {
    resources = ["aws_efs_file_system_policy"]
    same      = ["file_system_id", "region"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_ecr_repository_policy"]
  paths     = ["policy"]
  why       = "Each of two resources replaces the repository's whole policy with its own."
  advice    = "merge the statements, as `source_policy_documents` does"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/004b82babcaf4d20bbc12b4e19caea237c681216/internal/service/ecr/repository_policy.go"

  other {
    resources = ["aws_ecr_repository_policy"]
    same      = ["repository", "region"]
    differs   = ["policy"]
  }
}

relation "two-owners" {
  resources = ["aws_vpc_endpoint_policy"]
  paths     = ["policy"]
  why       = "Each of two resources replaces the endpoint's whole policy with its own."
  advice    = "merge the statements, as `source_policy_documents` does"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01f431114674c27cf790fafb67ac274bf8f765e1/internal/service/ec2/vpc_endpoint_policy.go"

  other {
    resources = ["aws_vpc_endpoint_policy"]
    same      = ["vpc_endpoint_id", "region"]
    differs   = ["policy"]
  }
}

relation "wrong-identifier" {
  resources = ["aws_secretsmanager_secret_rotation"]
  paths     = ["secret_id"]
  from      = ["aws_secretsmanager_secret.name", "data.aws_secretsmanager_secret.name"]
  attribute = "arn"
  effect    = "replace"
  whole     = true
  why       = "A rotation reads `secret_id` back as the secret's ARN, never as its name."
  advice    = "refer to the secret's `arn`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/036631a1dee59efb6d1986c0a19b373402bda29f/internal/service/secretsmanager/secret_rotation.go"
}
