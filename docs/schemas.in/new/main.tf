terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.0" }
  }
}

resource "aws_sqs_queue" "jobs" {
  name       = "jobs"
  fifo_queue = false
}
