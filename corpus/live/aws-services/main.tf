terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "aws" {
  skip_credentials_validation = true
  skip_metadata_api_check     = true
}

locals {
  statement = { Effect = "Allow", Principal = { AWS = "arn:aws:iam::123456789012:root" }, Action = "*", Resource = "*" }
  early     = jsonencode({ Version = "2012-10-17", Statement = [merge(local.statement, { Sid = "Early" })] })
  late      = jsonencode({ Version = "2012-10-17", Statement = [merge(local.statement, { Sid = "Late" })] })
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_sns_topic" "noisy_topic" {
  name   = "noisy-topic"
  policy = local.early
}

resource "aws_sns_topic_policy" "rival_topic" {
  arn    = aws_sns_topic.noisy_topic.arn
  policy = local.late
}

resource "aws_sns_topic" "quiet_topic" {
  name = "quiet-topic"
}

resource "aws_sns_topic_policy" "quiet_topic_too" {
  arn    = aws_sns_topic.quiet_topic.arn
  policy = local.late
}

resource "aws_sns_topic" "for_noisy_topic_twice" {
  name = "noisy-topic-twice"
}

resource "aws_sns_topic_policy" "noisy_topic_twice" {
  arn    = aws_sns_topic.for_noisy_topic_twice.arn
  policy = local.early
}

resource "aws_sns_topic_policy" "rival_topic_twice" {
  arn    = aws_sns_topic.for_noisy_topic_twice.arn
  policy = local.late

  depends_on = [aws_sns_topic_policy.noisy_topic_twice]
}

resource "aws_sns_topic" "for_quiet_topic_twice" {
  name = "quiet-topic-twice"
}

resource "aws_sns_topic_policy" "quiet_topic_twice" {
  arn    = aws_sns_topic.for_quiet_topic_twice.arn
  policy = local.early
}

resource "aws_sns_topic_policy" "quiet_topic_twice_too" {
  arn    = aws_sns_topic.for_quiet_topic_twice.arn
  policy = local.early

  depends_on = [aws_sns_topic_policy.quiet_topic_twice]
}

resource "aws_secretsmanager_secret" "noisy_secret" {
  name   = "noisy-secret"
  policy = local.early
}

resource "aws_secretsmanager_secret_policy" "rival_secret" {
  secret_arn = aws_secretsmanager_secret.noisy_secret.arn
  policy     = local.late
}

resource "aws_secretsmanager_secret" "quiet_secret" {
  name = "quiet-secret"
}

resource "aws_secretsmanager_secret_policy" "quiet_secret_too" {
  secret_arn = aws_secretsmanager_secret.quiet_secret.arn
  policy     = local.late
}

resource "aws_secretsmanager_secret" "for_noisy_secret_twice" {
  name = "noisy-secret-twice"
}

resource "aws_secretsmanager_secret_policy" "noisy_secret_twice" {
  secret_arn = aws_secretsmanager_secret.for_noisy_secret_twice.arn
  policy     = local.early
}

resource "aws_secretsmanager_secret_policy" "rival_secret_twice" {
  secret_arn = aws_secretsmanager_secret.for_noisy_secret_twice.arn
  policy     = local.late

  depends_on = [aws_secretsmanager_secret_policy.noisy_secret_twice]
}

resource "aws_secretsmanager_secret" "for_quiet_secret_twice" {
  name = "quiet-secret-twice"
}

resource "aws_secretsmanager_secret_policy" "quiet_secret_twice" {
  secret_arn = aws_secretsmanager_secret.for_quiet_secret_twice.arn
  policy     = local.early
}

resource "aws_secretsmanager_secret_policy" "quiet_secret_twice_too" {
  secret_arn = aws_secretsmanager_secret.for_quiet_secret_twice.arn
  policy     = local.early

  depends_on = [aws_secretsmanager_secret_policy.quiet_secret_twice]
}

resource "aws_kms_key" "noisy_key" {
  description = "noisy-key"
  policy      = local.early
}

resource "aws_kms_key_policy" "rival_key" {
  key_id = aws_kms_key.noisy_key.id
  policy = local.late
}

resource "aws_kms_key" "quiet_key" {
  description = "quiet-key"
}

resource "aws_kms_key_policy" "quiet_key_too" {
  key_id = aws_kms_key.quiet_key.id
  policy = local.late
}

resource "aws_kms_key" "for_noisy_key_twice" {
  description = "noisy-key-twice"
}

resource "aws_kms_key_policy" "noisy_key_twice" {
  key_id = aws_kms_key.for_noisy_key_twice.id
  policy = local.early
}

resource "aws_kms_key_policy" "rival_key_twice" {
  key_id = aws_kms_key.for_noisy_key_twice.id
  policy = local.late

  depends_on = [aws_kms_key_policy.noisy_key_twice]
}

resource "aws_kms_key" "for_quiet_key_twice" {
  description = "quiet-key-twice"
}

resource "aws_kms_key_policy" "quiet_key_twice" {
  key_id = aws_kms_key.for_quiet_key_twice.id
  policy = local.early
}

resource "aws_kms_key_policy" "quiet_key_twice_too" {
  key_id = aws_kms_key.for_quiet_key_twice.id
  policy = local.early

  depends_on = [aws_kms_key_policy.quiet_key_twice]
}

resource "aws_vpc_endpoint" "noisy_endpoint" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.us-east-1.dynamodb"
  policy       = local.early
}

resource "aws_vpc_endpoint_policy" "rival_endpoint" {
  vpc_endpoint_id = aws_vpc_endpoint.noisy_endpoint.id
  policy          = local.late
}

resource "aws_vpc_endpoint" "quiet_endpoint" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.us-east-1.dynamodb"
}

resource "aws_vpc_endpoint_policy" "quiet_endpoint_too" {
  vpc_endpoint_id = aws_vpc_endpoint.quiet_endpoint.id
  policy          = local.late
}

resource "aws_vpc_endpoint" "for_noisy_endpoint_twice" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.us-east-1.dynamodb"
}

resource "aws_vpc_endpoint_policy" "noisy_endpoint_twice" {
  vpc_endpoint_id = aws_vpc_endpoint.for_noisy_endpoint_twice.id
  policy          = local.early
}

resource "aws_vpc_endpoint_policy" "rival_endpoint_twice" {
  vpc_endpoint_id = aws_vpc_endpoint.for_noisy_endpoint_twice.id
  policy          = local.late

  depends_on = [aws_vpc_endpoint_policy.noisy_endpoint_twice]
}

resource "aws_vpc_endpoint" "for_quiet_endpoint_twice" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.us-east-1.dynamodb"
}

resource "aws_vpc_endpoint_policy" "quiet_endpoint_twice" {
  vpc_endpoint_id = aws_vpc_endpoint.for_quiet_endpoint_twice.id
  policy          = local.early
}

resource "aws_vpc_endpoint_policy" "quiet_endpoint_twice_too" {
  vpc_endpoint_id = aws_vpc_endpoint.for_quiet_endpoint_twice.id
  policy          = local.early

  depends_on = [aws_vpc_endpoint_policy.quiet_endpoint_twice]
}

resource "aws_efs_file_system" "for_noisy_files_twice" {
  creation_token = "noisy-files-twice"
}

resource "aws_efs_file_system_policy" "noisy_files_twice" {
  file_system_id = aws_efs_file_system.for_noisy_files_twice.id
  policy         = local.early
}

resource "aws_efs_file_system_policy" "rival_files_twice" {
  file_system_id = aws_efs_file_system.for_noisy_files_twice.id
  policy         = local.late

  depends_on = [aws_efs_file_system_policy.noisy_files_twice]
}

resource "aws_efs_file_system" "for_quiet_files_twice" {
  creation_token = "quiet-files-twice"
}

resource "aws_efs_file_system_policy" "quiet_files_twice" {
  file_system_id = aws_efs_file_system.for_quiet_files_twice.id
  policy         = local.early
}

resource "aws_efs_file_system_policy" "quiet_files_twice_too" {
  file_system_id = aws_efs_file_system.for_quiet_files_twice.id
  policy         = local.early

  depends_on = [aws_efs_file_system_policy.quiet_files_twice]
}

resource "aws_ecr_repository" "for_noisy_images_twice" {
  name = "noisy-images-twice"
}

resource "aws_ecr_repository_policy" "noisy_images_twice" {
  repository = aws_ecr_repository.for_noisy_images_twice.name
  policy     = local.early
}

resource "aws_ecr_repository_policy" "rival_images_twice" {
  repository = aws_ecr_repository.for_noisy_images_twice.name
  policy     = local.late

  depends_on = [aws_ecr_repository_policy.noisy_images_twice]
}

resource "aws_ecr_repository" "for_quiet_images_twice" {
  name = "quiet-images-twice"
}

resource "aws_ecr_repository_policy" "quiet_images_twice" {
  repository = aws_ecr_repository.for_quiet_images_twice.name
  policy     = local.early
}

resource "aws_ecr_repository_policy" "quiet_images_twice_too" {
  repository = aws_ecr_repository.for_quiet_images_twice.name
  policy     = local.early

  depends_on = [aws_ecr_repository_policy.quiet_images_twice]
}

resource "aws_kms_key" "for_noisy_key_arn" {
  description = "noisy-key-arn"
}

resource "aws_kms_key_policy" "noisy_key_arn" {
  key_id = aws_kms_key.for_noisy_key_arn.arn
  policy = local.early
}

resource "aws_kms_key" "for_quiet_key_arn" {
  description = "quiet-key-arn"
}

resource "aws_kms_key_policy" "quiet_key_arn" {
  key_id = aws_kms_key.for_quiet_key_arn.key_id
  policy = local.early
}

resource "aws_ecr_repository" "for_noisy_lifecycle" {
  name = "noisy-lifecycle"
}

resource "aws_ecr_lifecycle_policy" "noisy_lifecycle" {
  repository = aws_ecr_repository.for_noisy_lifecycle.name
  policy = jsonencode({ rules = [{
    rulePriority = 1
    action       = { type = "expire" }
    selection    = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 5 }
  }] })
}

resource "aws_ecr_lifecycle_policy" "rival_lifecycle" {
  repository = aws_ecr_repository.for_noisy_lifecycle.name
  policy = jsonencode({ rules = [{
    rulePriority = 1
    action       = { type = "expire" }
    selection    = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 9 }
  }] })

  depends_on = [aws_ecr_lifecycle_policy.noisy_lifecycle]
}

resource "aws_ecr_repository" "for_quiet_lifecycle" {
  name = "quiet-lifecycle"
}

resource "aws_ecr_lifecycle_policy" "quiet_lifecycle" {
  repository = aws_ecr_repository.for_quiet_lifecycle.name
  policy = jsonencode({ rules = [{
    rulePriority = 1
    action       = { type = "expire" }
    selection    = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 5 }
  }] })
}

resource "aws_cloudwatch_event_bus" "for_noisy_bus" {
  name = "noisy-bus"
}

resource "aws_cloudwatch_event_permission" "rival_bus" {
  event_bus_name = aws_cloudwatch_event_bus.for_noisy_bus.name
  principal      = "123456789012"
  statement_id   = "Other"

  depends_on = [aws_cloudwatch_event_bus_policy.noisy_bus]
}

resource "aws_cloudwatch_event_bus_policy" "noisy_bus" {
  event_bus_name = aws_cloudwatch_event_bus.for_noisy_bus.name
  policy         = local.early
}

resource "aws_cloudwatch_event_bus" "for_quiet_bus" {
  name = "quiet-bus"
}

resource "aws_cloudwatch_event_permission" "quiet_bus_too" {
  event_bus_name = aws_cloudwatch_event_bus.for_quiet_bus.name
  principal      = "123456789012"
  statement_id   = "Other"
}

resource "aws_cloudwatch_event_rule" "for_noisy_target" {
  name                = "noisy-target"
  schedule_expression = "rate(1 hour)"
}

resource "aws_cloudwatch_event_target" "noisy_target" {
  rule      = aws_cloudwatch_event_rule.for_noisy_target.name
  target_id = "queue"
  arn       = "arn:aws:sqs:us-east-1:123456789012:early"
}

resource "aws_cloudwatch_event_target" "rival_target" {
  rule      = aws_cloudwatch_event_rule.for_noisy_target.name
  target_id = "queue"
  arn       = "arn:aws:sqs:us-east-1:123456789012:late"

  depends_on = [aws_cloudwatch_event_target.noisy_target]
}

resource "aws_cloudwatch_event_rule" "for_quiet_target" {
  name                = "quiet-target"
  schedule_expression = "rate(1 hour)"
}

resource "aws_cloudwatch_event_target" "quiet_target" {
  rule      = aws_cloudwatch_event_rule.for_quiet_target.name
  target_id = "queue"
  arn       = "arn:aws:sqs:us-east-1:123456789012:early"
}

resource "aws_cloudwatch_event_target" "quiet_target_too" {
  rule      = aws_cloudwatch_event_rule.for_quiet_target.name
  target_id = "other"
  arn       = "arn:aws:sqs:us-east-1:123456789012:late"

  depends_on = [aws_cloudwatch_event_target.quiet_target]
}

resource "aws_cloudwatch_log_group" "main" {
  name = "main"
}

resource "aws_cloudwatch_log_metric_filter" "noisy_filter" {
  name           = "noisy-filter"
  log_group_name = aws_cloudwatch_log_group.main.name
  pattern        = "ERROR"

  metric_transformation {
    name      = "Lines"
    namespace = "Web"
    value     = "1"
  }
}

resource "aws_cloudwatch_log_metric_filter" "rival_filter" {
  name           = "noisy-filter"
  log_group_name = aws_cloudwatch_log_group.main.name
  pattern        = "WARN"

  metric_transformation {
    name      = "Lines"
    namespace = "Web"
    value     = "1"
  }

  depends_on = [aws_cloudwatch_log_metric_filter.noisy_filter]
}

resource "aws_cloudwatch_log_metric_filter" "quiet_filter" {
  name           = "quiet-filter"
  log_group_name = aws_cloudwatch_log_group.main.name
  pattern        = "ERROR"

  metric_transformation {
    name      = "Lines"
    namespace = "Web"
    value     = "1"
  }
}

resource "aws_cloudwatch_log_metric_filter" "quiet_filter_too" {
  name           = "quiet-filter-too"
  log_group_name = aws_cloudwatch_log_group.main.name
  pattern        = "WARN"

  metric_transformation {
    name      = "Lines"
    namespace = "Web"
    value     = "1"
  }

  depends_on = [aws_cloudwatch_log_metric_filter.quiet_filter]
}

resource "aws_ssm_parameter" "noisy_parameter" {
  name  = "noisy-parameter"
  type  = "String"
  value = "early"
}

resource "aws_ssm_parameter" "rival_parameter" {
  name      = "noisy-parameter"
  type      = "String"
  value     = "late"
  overwrite = true

  depends_on = [aws_ssm_parameter.noisy_parameter]
}

resource "aws_ssm_parameter" "quiet_parameter" {
  name  = "quiet-parameter"
  type  = "String"
  value = "early"
}

resource "aws_ssm_parameter" "quiet_parameter_too" {
  name      = "quiet-parameter-too"
  type      = "String"
  value     = "late"
  overwrite = true

  depends_on = [aws_ssm_parameter.quiet_parameter]
}

resource "aws_kms_key" "main" {
  description = "main"
}

resource "aws_ssm_parameter" "noisy_parameter_key" {
  name   = "noisy-parameter-key"
  type   = "String"
  value  = "text"
  key_id = aws_kms_key.main.arn
}

resource "aws_ssm_parameter" "quiet_parameter_key" {
  name   = "quiet-parameter-key"
  type   = "SecureString"
  value  = "text"
  key_id = aws_kms_key.main.arn
}

resource "aws_iam_role" "main" {
  name = "function"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

# moto gives every function an empty `image_config`.
resource "aws_lambda_function" "main" {
  function_name = "main"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"
  publish       = true

  lifecycle {
    ignore_changes = [image_config]
  }
}

resource "aws_lambda_alias" "live" {
  name             = "live"
  function_name    = aws_lambda_function.main.function_name
  function_version = "1"
}

resource "aws_lambda_permission" "noisy_alias" {
  statement_id  = "noisy-alias"
  action        = "lambda:InvokeFunction"
  principal     = "events.amazonaws.com"
  function_name = aws_lambda_alias.live.arn
}

resource "aws_lambda_permission" "quiet_alias" {
  statement_id  = "quiet-alias"
  action        = "lambda:InvokeFunction"
  principal     = "events.amazonaws.com"
  function_name = aws_lambda_function.main.function_name
  qualifier     = aws_lambda_alias.live.name
}

resource "aws_lambda_permission" "noisy_qualified" {
  statement_id  = "noisy-qualified"
  action        = "lambda:InvokeFunction"
  principal     = "events.amazonaws.com"
  function_name = "arn:aws:lambda:us-east-1:123456789012:function:main:live"

  depends_on = [aws_lambda_alias.live]
}

resource "aws_lambda_function" "for_noisy_destination" {
  function_name = "noisy-destination"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"

  lifecycle {
    ignore_changes = [image_config]
  }
}

resource "aws_lambda_function_event_invoke_config" "noisy_destination" {
  function_name = aws_lambda_function.for_noisy_destination.function_name

  destination_config {}
}

resource "aws_lambda_function" "for_quiet_destination" {
  function_name = "quiet-destination"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"

  lifecycle {
    ignore_changes = [image_config]
  }
}

resource "aws_lambda_function_event_invoke_config" "quiet_destination" {
  function_name = aws_lambda_function.for_quiet_destination.function_name
}

# A lookup that depends on a block with a pending change is read only during the apply.
resource "terraform_data" "restless" {
  input = timestamp()
}

data "aws_caller_identity" "late" {
  depends_on = [terraform_data.restless]
}

data "aws_caller_identity" "early" {}

resource "aws_lambda_permission" "noisy_account" {
  statement_id   = "noisy-account"
  action         = "lambda:InvokeFunction"
  principal      = "events.amazonaws.com"
  function_name  = aws_lambda_function.main.function_name
  source_account = data.aws_caller_identity.late.account_id
}

resource "aws_secretsmanager_secret" "for_noisy_account" {
  name = "noisy-account"
}

# Provider 6.46.0 plans an update for this one, where 5.100.0 plans a replacement.
resource "aws_secretsmanager_secret_version" "noisy_account" {
  secret_id     = aws_secretsmanager_secret.for_noisy_account.id
  secret_string = data.aws_caller_identity.late.account_id
}

resource "aws_ecs_task_definition" "noisy_account" {
  family                = "noisy-account"
  execution_role_arn    = "arn:aws:iam::${data.aws_caller_identity.late.account_id}:role/web"
  container_definitions = jsonencode([{ name = "web", image = "web:1", memory = 64 }])
}

resource "aws_lambda_permission" "quiet_account" {
  statement_id   = "quiet-account"
  action         = "lambda:InvokeFunction"
  principal      = "events.amazonaws.com"
  function_name  = aws_lambda_function.main.function_name
  source_account = data.aws_caller_identity.early.account_id
}

resource "aws_secretsmanager_secret" "for_quiet_account" {
  name = "quiet-account"
}

resource "aws_secretsmanager_secret_version" "quiet_account" {
  secret_id     = aws_secretsmanager_secret.for_quiet_account.id
  secret_string = data.aws_caller_identity.early.account_id
}

resource "aws_ecs_task_definition" "quiet_account" {
  family                = "quiet-account"
  execution_role_arn    = "arn:aws:iam::${data.aws_caller_identity.early.account_id}:role/web"
  container_definitions = jsonencode([{ name = "web", image = "web:1", memory = 64 }])
}

data "aws_secretsmanager_random_password" "main" {}

data "aws_kms_ciphertext" "main" {
  key_id    = aws_kms_key.main.key_id
  plaintext = "made up"
}

resource "aws_kms_ciphertext" "main" {
  key_id    = aws_kms_key.main.key_id
  plaintext = "made up"
}

data "aws_eks_cluster_auth" "main" {
  name = "main"
}

resource "aws_secretsmanager_secret" "for_noisy_password" {
  name = "noisy-password"
}

resource "aws_secretsmanager_secret_version" "noisy_password" {
  secret_id     = aws_secretsmanager_secret.for_noisy_password.id
  secret_string = data.aws_secretsmanager_random_password.main.random_password
}

resource "aws_ssm_parameter" "noisy_password" {
  name  = "noisy-password"
  type  = "SecureString"
  value = data.aws_secretsmanager_random_password.main.random_password
}

resource "aws_lambda_function" "noisy_password" {
  function_name = "noisy-password"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"

  environment {
    variables = { VALUE = data.aws_secretsmanager_random_password.main.random_password }
  }

  lifecycle {
    ignore_changes = [image_config]
  }
}

resource "aws_secretsmanager_secret" "for_quiet_password" {
  name = "quiet-password"
}

resource "aws_secretsmanager_secret_version" "quiet_password" {
  secret_id     = aws_secretsmanager_secret.for_quiet_password.id
  secret_string = data.aws_secretsmanager_random_password.main.random_password

  lifecycle {
    ignore_changes = [secret_string]
  }
}

resource "aws_ssm_parameter" "quiet_password" {
  name  = "quiet-password"
  type  = "SecureString"
  value = data.aws_secretsmanager_random_password.main.random_password

  lifecycle {
    ignore_changes = [value]
  }
}

resource "aws_lambda_function" "quiet_password" {
  function_name = "quiet-password"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"

  environment {
    variables = { VALUE = data.aws_secretsmanager_random_password.main.random_password }
  }

  lifecycle {
    ignore_changes = [image_config, environment]
  }
}

resource "aws_secretsmanager_secret" "for_noisy_ciphertext" {
  name = "noisy-ciphertext"
}

resource "aws_secretsmanager_secret_version" "noisy_ciphertext" {
  secret_id     = aws_secretsmanager_secret.for_noisy_ciphertext.id
  secret_string = data.aws_kms_ciphertext.main.ciphertext_blob
}

resource "aws_ssm_parameter" "noisy_ciphertext" {
  name  = "noisy-ciphertext"
  type  = "SecureString"
  value = data.aws_kms_ciphertext.main.ciphertext_blob
}

resource "aws_lambda_function" "noisy_ciphertext" {
  function_name = "noisy-ciphertext"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"

  environment {
    variables = { VALUE = data.aws_kms_ciphertext.main.ciphertext_blob }
  }

  lifecycle {
    ignore_changes = [image_config]
  }
}

resource "aws_secretsmanager_secret" "for_quiet_ciphertext" {
  name = "quiet-ciphertext"
}

resource "aws_secretsmanager_secret_version" "quiet_ciphertext" {
  secret_id     = aws_secretsmanager_secret.for_quiet_ciphertext.id
  secret_string = aws_kms_ciphertext.main.ciphertext_blob
}

resource "aws_ssm_parameter" "quiet_ciphertext" {
  name  = "quiet-ciphertext"
  type  = "SecureString"
  value = aws_kms_ciphertext.main.ciphertext_blob
}

resource "aws_lambda_function" "quiet_ciphertext" {
  function_name = "quiet-ciphertext"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"

  environment {
    variables = { VALUE = aws_kms_ciphertext.main.ciphertext_blob }
  }

  lifecycle {
    ignore_changes = [image_config]
  }
}

resource "aws_secretsmanager_secret" "for_noisy_token" {
  name = "noisy-token"
}

resource "aws_secretsmanager_secret_version" "noisy_token" {
  secret_id     = aws_secretsmanager_secret.for_noisy_token.id
  secret_string = data.aws_eks_cluster_auth.main.token
}

resource "aws_ssm_parameter" "noisy_token" {
  name  = "noisy-token"
  type  = "SecureString"
  value = data.aws_eks_cluster_auth.main.token
}

resource "aws_lambda_function" "noisy_token" {
  function_name = "noisy-token"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"

  environment {
    variables = { VALUE = data.aws_eks_cluster_auth.main.token }
  }

  lifecycle {
    ignore_changes = [image_config]
  }
}

resource "aws_secretsmanager_secret" "for_quiet_token" {
  name = "quiet-token"
}

resource "aws_secretsmanager_secret_version" "quiet_token" {
  secret_id     = aws_secretsmanager_secret.for_quiet_token.id
  secret_string = data.aws_eks_cluster_auth.main.token

  lifecycle {
    ignore_changes = [secret_string]
  }
}

resource "aws_ssm_parameter" "quiet_token" {
  name  = "quiet-token"
  type  = "SecureString"
  value = data.aws_eks_cluster_auth.main.token

  lifecycle {
    ignore_changes = [value]
  }
}

resource "aws_lambda_function" "quiet_token" {
  function_name = "quiet-token"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"

  environment {
    variables = { VALUE = data.aws_eks_cluster_auth.main.token }
  }

  lifecycle {
    ignore_changes = [image_config, environment]
  }
}

resource "aws_ecs_cluster" "noisy_cluster_tag" {
  name = "noisy-cluster-tag"
}

resource "aws_ecs_tag" "rival_cluster_tag" {
  resource_arn = aws_ecs_cluster.noisy_cluster_tag.arn
  key          = "team"
  value        = "web"
}

resource "aws_ecs_cluster" "quiet_cluster_tag" {
  name = "quiet-cluster-tag"

  lifecycle {
    ignore_changes = [tags]
  }
}

resource "aws_ecs_tag" "quiet_cluster_tag_too" {
  resource_arn = aws_ecs_cluster.quiet_cluster_tag.arn
  key          = "team"
  value        = "web"
}

resource "aws_ecs_cluster" "for_noisy_providers" {
  name = "noisy-providers"
}

resource "aws_ecs_cluster_capacity_providers" "noisy_providers" {
  cluster_name       = aws_ecs_cluster.for_noisy_providers.name
  capacity_providers = ["FARGATE"]
}

resource "aws_ecs_cluster_capacity_providers" "rival_providers" {
  cluster_name       = aws_ecs_cluster.for_noisy_providers.name
  capacity_providers = ["FARGATE_SPOT"]

  depends_on = [aws_ecs_cluster_capacity_providers.noisy_providers]
}

resource "aws_ecs_cluster" "for_quiet_providers" {
  name = "quiet-providers"
}

resource "aws_ecs_cluster_capacity_providers" "quiet_providers" {
  cluster_name       = aws_ecs_cluster.for_quiet_providers.name
  capacity_providers = ["FARGATE"]
}

resource "aws_dynamodb_table" "noisy_table_tag" {
  name         = "noisy-table-tag"
  hash_key     = "id"
  billing_mode = "PAY_PER_REQUEST"

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_dynamodb_tag" "rival_table_tag" {
  resource_arn = aws_dynamodb_table.noisy_table_tag.arn
  key          = "team"
  value        = "web"
}

resource "aws_dynamodb_table" "quiet_table_tag" {
  name         = "quiet-table-tag"
  hash_key     = "id"
  billing_mode = "PAY_PER_REQUEST"

  attribute {
    name = "id"
    type = "S"
  }

  lifecycle {
    ignore_changes = [tags]
  }
}

resource "aws_dynamodb_tag" "quiet_table_tag_too" {
  resource_arn = aws_dynamodb_table.quiet_table_tag.arn
  key          = "team"
  value        = "web"
}

# Provider 5.55.0 and later pass over the name of a TTL that is off.
resource "aws_dynamodb_table" "quiet_ttl" {
  name         = "quiet-ttl"
  hash_key     = "id"
  billing_mode = "PAY_PER_REQUEST"

  attribute {
    name = "id"
    type = "S"
  }

  ttl {
    enabled        = false
    attribute_name = "expires"
  }
}

resource "aws_api_gateway_account" "noisy_logging" {
  cloudwatch_role_arn = "arn:aws:iam::123456789012:role/early"
}

resource "aws_api_gateway_account" "rival_logging" {
  cloudwatch_role_arn = "arn:aws:iam::123456789012:role/late"

  depends_on = [aws_api_gateway_account.noisy_logging]
}

resource "aws_api_gateway_account" "quiet_logging" {
  region              = "us-west-2"
  cloudwatch_role_arn = "arn:aws:iam::123456789012:role/west"
}
