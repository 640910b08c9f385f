# These bounds leave room, so the count must be reported and ignored.
resource "aws_ecs_service" "control" {
  name            = "control"
  cluster         = "office"
  launch_type     = "FARGATE"
  task_definition = "control:2"
  desired_count   = 1
}

resource "aws_appautoscaling_target" "control" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/office/${aws_ecs_service.control.name}"
  min_capacity       = 1
  max_capacity       = 4
}
