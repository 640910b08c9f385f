resource "aws_sqs_queue" "noisy" {
  redrive_policy = jsonencode({ maxReceiveCount = "5" })
}

resource "aws_sqs_queue" "quiet" {
  redrive_policy = jsonencode({ maxReceiveCount = 5 })
  policy         = jsonencode({ Statement = [{ Action = ["sqs:*"] }] })
}

resource "aws_sqs_queue_redrive_policy" "noisy" {
  redrive_policy = jsonencode({ maxReceiveCount = "5" })
}

resource "aws_ecs_task_definition" "noisy_capabilities" {
  network_mode = "awsvpc"
  container_definitions = jsonencode([{
    name            = "a"
    portMappings    = [{ containerPort = 80 }]
    linuxParameters = { capabilities = { drop = ["ALL"] } }
  }])
}

resource "aws_ecs_task_definition" "noisy_firelens" {
  container_definitions = jsonencode([
    { name = "log", firelensConfiguration = { type = "fluentbit" } },
    { name = "app" },
  ])
}

resource "aws_ecs_task_definition" "quiet_forgiven" {
  container_definitions = jsonencode([{
    name         = "a"
    environment  = [{ name = "B", value = "1" }, { name = "A", value = "" }]
    mountPoints  = []
    portMappings = [{ containerPort = 80, protocol = "tcp" }]
    healthCheck  = { command = ["CMD", "true"] }
  }])
}

resource "aws_ecs_task_definition" "quiet_set" {
  container_definitions = jsonencode([{
    name                  = "a"
    User                  = "1000"
    firelensConfiguration = { type = "fluentbit" }
    linuxParameters       = { capabilities = { add = [], drop = ["ALL"] } }
  }])
}

resource "aws_cognito_user_pool" "noisy" {
  schema {
    name                = "team"
    attribute_data_type = "String"
  }
}

resource "aws_cognito_user_pool" "quiet" {
  schema {
    name                = "team"
    attribute_data_type = "String"
    string_attribute_constraints {}
  }
  schema {
    name                = "admin"
    attribute_data_type = "Boolean"
  }
  schema {
    name                = "email"
    attribute_data_type = "String"
  }
}

resource "aws_cloudfront_distribution" "noisy" {
  origin {
    origin_id = "a"

    origin_shield {
      enabled              = false
      origin_shield_region = "eu-west-1"
    }
  }
}

resource "aws_cloudfront_distribution" "quiet" {
  origin {
    origin_shield {
      enabled = true
    }
  }
}

resource "aws_ecs_service" "noisy" {
  task_definition = aws_ecs_task_definition.quiet_set.family
}

resource "aws_ecs_service" "quiet" {
  task_definition = aws_ecs_task_definition.quiet_set.arn
}

resource "aws_security_group" "app" {}

resource "aws_instance" "noisy" {
  security_groups = [aws_security_group.app.id]
}

resource "aws_instance" "quiet" {
  security_groups = [aws_security_group.app.name]
}
