resource "aws_security_group" "db" {
  name        = "orders-db"
  description = "Database"
}

resource "aws_security_group_rule" "postgres" {
  security_group_id = aws_security_group.db.id
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 5432
  to_port           = 5432
  cidr_blocks       = ["10.8.0.0/16"]
}

resource "aws_sqs_queue" "mail" {
  name = "mail"
}
