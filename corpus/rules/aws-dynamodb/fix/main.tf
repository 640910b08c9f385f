terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

resource "aws_dynamodb_table" "noisy_read_capacity" {
  name          = "noisy-read-capacity"
  read_capacity = 1

  lifecycle {
    ignore_changes = [read_capacity]
  }
}

resource "aws_appautoscaling_target" "for_noisy_read_capacity" {
  resource_id        = "table/${aws_dynamodb_table.noisy_read_capacity.name}"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  min_capacity       = 1
  max_capacity       = 8
}

resource "aws_dynamodb_table" "quiet_read_capacity" {
  name          = "quiet-read-capacity"
  read_capacity = 1
}

resource "aws_appautoscaling_target" "for_quiet_read_capacity" {
  resource_id        = "table/${aws_dynamodb_table.quiet_read_capacity.name}"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  min_capacity       = 1
  max_capacity       = 1
}

resource "aws_dynamodb_table" "noisy_write_capacity" {
  name           = "noisy-write-capacity"
  write_capacity = 1

  lifecycle {
    ignore_changes = [write_capacity]
  }
}

resource "aws_appautoscaling_target" "for_noisy_write_capacity" {
  resource_id        = "table/${aws_dynamodb_table.noisy_write_capacity.name}"
  scalable_dimension = "dynamodb:table:WriteCapacityUnits"
  min_capacity       = 1
  max_capacity       = 8
}

resource "aws_dynamodb_table" "quiet_write_capacity" {
  name           = "quiet-write-capacity"
  write_capacity = 1
}

resource "aws_appautoscaling_target" "for_quiet_write_capacity" {
  resource_id        = "table/${aws_dynamodb_table.quiet_write_capacity.name}"
  scalable_dimension = "dynamodb:table:WriteCapacityUnits"
  min_capacity       = 1
  max_capacity       = 1
}

resource "aws_dynamodb_table" "noisy_index_capacity" {
  name = "noisy-index-capacity"
  global_secondary_index {
    name          = "by-owner"
    read_capacity = 1
  }
}

resource "aws_appautoscaling_target" "for_noisy_index_capacity" {
  resource_id        = "table/${aws_dynamodb_table.noisy_index_capacity.name}/index/by-owner"
  scalable_dimension = "dynamodb:index:ReadCapacityUnits"
}

resource "aws_dynamodb_table" "quiet_index_capacity" {
  name = "quiet-index-capacity"
  global_secondary_index {
    name          = "by-owner"
    read_capacity = 1
  }
}

resource "aws_appautoscaling_target" "for_quiet_index_capacity" {
  resource_id        = "table/${aws_dynamodb_table.quiet_index_capacity.name}"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
}

resource "aws_dynamodb_table" "noisy_replica" {
  lifecycle {
    ignore_changes = [replica]
  }
}

resource "aws_dynamodb_table_replica" "for_noisy_replica" {
  global_table_arn = aws_dynamodb_table.noisy_replica.arn
}

resource "aws_dynamodb_table" "quiet_replica" {
  lifecycle {
    ignore_changes = [replica]
  }
}

resource "aws_dynamodb_table_replica" "for_quiet_replica" {
  global_table_arn = aws_dynamodb_table.quiet_replica.arn
}

resource "aws_dynamodb_table" "noisy_index" {
  global_secondary_index {
    name = "by-owner"
  }
}

resource "aws_dynamodb_global_secondary_index" "for_noisy_index" {
  table_name = aws_dynamodb_table.noisy_index.name
  index_name = "by-date"
}

resource "aws_dynamodb_table" "quiet_index" {}

resource "aws_dynamodb_global_secondary_index" "for_quiet_index" {
  table_name = aws_dynamodb_table.quiet_index.name
  index_name = "by-date"
}

resource "aws_dynamodb_table" "noisy_tag" {
  lifecycle {
    ignore_changes = [tags["team"]]
  }
}

resource "aws_dynamodb_tag" "for_noisy_tag" {
  resource_arn = aws_dynamodb_table.noisy_tag.arn
  key          = "team"
  value        = "web"
}

resource "aws_dynamodb_table" "quiet_tag" {
  replica {
    region_name = "eu-west-2"
  }
}

resource "aws_dynamodb_tag" "for_quiet_tag" {
  resource_arn = replace(aws_dynamodb_table.quiet_tag.arn, "eu-west-1", "eu-west-2")
  key          = "team"
  value        = "web"
}
