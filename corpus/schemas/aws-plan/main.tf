# Common types with few of their arguments written, so that most values are defaults.
terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

# Endpoints and made-up credentials come from the environment.
provider "aws" {
  default_tags {
    tags = { Team = "shop", Stage = "test", None = null, Seen = "no", "k8s/role" = "node" }
  }

  ignore_tags {
    keys         = ["Seen"]
    key_prefixes = ["k8s/"]
  }
}

data "aws_iam_policy_document" "trust" {
  statement {
    actions = ["sts:AssumeRole"]

    principals {
      type        = "Service"
      identifiers = ["lambda.amazonaws.com", "ec2.amazonaws.com"]
    }
  }
}

data "aws_iam_policy_document" "read" {
  source_policy_documents = [jsonencode({ Statement = [{ Sid = "Old", Effect = "Allow", Action = "s3:ListBucket", Resource = "*" }] })]

  statement {
    sid       = "Read"
    actions   = ["s3:GetObject", "s3:GetObjectVersion"]
    resources = ["arn:aws:s3:::shop/&{aws:username}/*"]

    condition {
      test     = "Bool"
      variable = "aws:SecureTransport"
      values   = [true]
    }
  }

  statement {
    effect      = "Deny"
    not_actions = ["s3:*"]
    resources   = ["*"]

    principals {
      type        = "*"
      identifiers = ["*"]
    }
  }
}

output "policies" {
  value = [data.aws_iam_policy_document.trust.json, data.aws_iam_policy_document.read.json, data.aws_iam_policy_document.read.minified_json]
}

resource "aws_iam_role" "app" {
  name               = "app"
  assume_role_policy = data.aws_iam_policy_document.trust.json
  tags               = { Stage = "prod" }
}

resource "aws_s3_bucket_policy" "read" {
  bucket = "shop"
  policy = data.aws_iam_policy_document.read.json
}

resource "aws_sqs_queue" "jobs" {
  for_each = { fast = 0, slow = "60" }

  name          = each.key
  delay_seconds = each.value
}

resource "aws_sns_topic" "alerts" {
  name = "alerts"
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "private" {
  vpc_id     = aws_vpc.main.id
  cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 8, 1)
}

resource "aws_security_group" "web" {
  vpc_id = aws_vpc.main.id

  ingress {
    from_port   = "443"
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.0.0.0/8"]
  }
}

resource "aws_ebs_volume" "data" {
  availability_zone = "us-east-1a"
  size              = 8
}

resource "aws_instance" "web" {
  ami           = "ami-0123"
  instance_type = "t3.micro"

  root_block_device {
    volume_size = 8
  }

  metadata_options {
    http_tokens = "required"
  }
}

resource "aws_db_instance" "orders" {
  instance_class    = "db.t3.micro"
  engine            = "postgres"
  allocated_storage = 20
  username          = "orders"
  password          = "CANARY-CANARY"
}

resource "aws_dynamodb_table" "carts" {
  name         = "carts"
  hash_key     = "id"
  billing_mode = "PAY_PER_REQUEST"

  attribute {
    name = "id"
    type = "S"
  }

  ttl {
    attribute_name = "expires"
    enabled        = true
  }
}

resource "aws_kms_key" "main" {}

resource "aws_cloudwatch_log_group" "app" {
  name = "app"
}

resource "aws_ecr_repository" "app" {
  name = "app"

  encryption_configuration {}
}

resource "aws_lambda_function" "app" {
  function_name = "app"
  role          = aws_iam_role.app.arn
  s3_bucket     = "shop"
  s3_key        = "app.zip"
  handler       = "app.run"
  runtime       = "python3.12"
}

resource "aws_lb" "public" {
  subnets = [aws_subnet.private.id]
}

resource "aws_lb" "network" {
  load_balancer_type = "network"
  subnets            = [aws_subnet.private.id]
}

resource "aws_lb_target_group" "app" {
  port     = 80
  protocol = "HTTP"
  vpc_id   = aws_vpc.main.id

  health_check {}
}

resource "aws_s3_bucket" "assets" {
  bucket = "assets"
}

resource "aws_s3_bucket_public_access_block" "assets" {
  bucket = aws_s3_bucket.assets.id
}

resource "aws_secretsmanager_secret" "token" {
  name = "token"
}

resource "aws_route53_zone" "main" {
  name = "example.com"
}

resource "aws_ecs_service" "app" {
  name            = "app"
  task_definition = "app:1"
}

resource "aws_cloudwatch_metric_alarm" "cpu" {
  alarm_name          = "cpu"
  comparison_operator = "GreaterThanThreshold"
  evaluation_periods  = 2
  metric_name         = "CPUUtilization"
  statistic           = "Average"
}
