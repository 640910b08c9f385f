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

# moto does not read back how an image was registered.
resource "aws_ami" "base" {
  name             = "base"
  root_device_name = "/dev/sda1"

  lifecycle {
    ignore_changes = all
  }
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "main" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.1.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_instance" "noisy_public_ip" {
  ami                         = aws_ami.base.id
  instance_type               = "t3.micro"
  subnet_id                   = aws_subnet.main.id
  associate_public_ip_address = false
}

resource "aws_eip" "rival_public_ip" {
  domain   = "vpc"
  instance = aws_instance.noisy_public_ip.id
}

resource "aws_instance" "quiet_public_ip" {
  ami           = aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id
}

resource "aws_eip" "quiet_public_ip_too" {
  domain   = "vpc"
  instance = aws_instance.quiet_public_ip.id
}

resource "aws_instance" "noisy_volume_tags" {
  ami           = aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id
  volume_tags   = { Backup = "daily" }
}

resource "aws_ebs_volume" "for_noisy_volume_tags" {
  availability_zone = "us-east-1a"
  size              = 1
  tags              = { Name = "data" }
}

resource "aws_volume_attachment" "rival_volume_tags" {
  device_name = "/dev/sdf"
  instance_id = aws_instance.noisy_volume_tags.id
  volume_id   = aws_ebs_volume.for_noisy_volume_tags.id
}

resource "aws_instance" "quiet_volume_tags" {
  ami           = aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id
}

resource "aws_ebs_volume" "for_quiet_volume_tags" {
  availability_zone = "us-east-1a"
  size              = 1
  tags              = { Name = "data" }
}

resource "aws_volume_attachment" "quiet_volume_tags_too" {
  device_name = "/dev/sdf"
  instance_id = aws_instance.quiet_volume_tags.id
  volume_id   = aws_ebs_volume.for_quiet_volume_tags.id
}

resource "aws_instance" "noisy_disks" {
  ami           = aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id

  ebs_block_device {
    device_name = "/dev/sdg"
    volume_size = 1
  }
}

resource "aws_ebs_volume" "for_noisy_disks" {
  availability_zone = "us-east-1a"
  size              = 1
}

resource "aws_volume_attachment" "rival_disks" {
  device_name = "/dev/sdf"
  instance_id = aws_instance.noisy_disks.id
  volume_id   = aws_ebs_volume.for_noisy_disks.id
}

resource "aws_instance" "quiet_disks" {
  ami           = aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id
}

resource "aws_ebs_volume" "for_quiet_disks" {
  availability_zone = "us-east-1a"
  size              = 1
}

resource "aws_volume_attachment" "quiet_disks_too" {
  device_name = "/dev/sdf"
  instance_id = aws_instance.quiet_disks.id
  volume_id   = aws_ebs_volume.for_quiet_disks.id
}

resource "aws_launch_template" "noisy_cpu_options" {
  name = "noisy-cpu-options"

  cpu_options {}
}

resource "aws_launch_template" "quiet_cpu_options" {
  name = "quiet-cpu-options"
}

resource "aws_launch_template" "noisy_market" {
  name = "noisy-market"

  instance_market_options {}
}

resource "aws_launch_template" "quiet_market" {
  name = "quiet-market"

  instance_market_options {
    market_type = "spot"
  }
}

resource "aws_launch_template" "noisy_spot" {
  name = "noisy-spot"

  instance_market_options {
    market_type = "spot"

    spot_options {}
  }
}

resource "aws_launch_template" "quiet_spot" {
  name = "quiet-spot"

  instance_market_options {
    market_type = "spot"

    spot_options {
      max_price = "0.5"
    }
  }
}

resource "aws_instance" "first" {
  ami           = aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id
}

resource "aws_eip" "noisy_address" {
  domain   = "vpc"
  instance = aws_instance.first.id
}

resource "aws_instance" "for_noisy_address" {
  ami           = aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id
}

resource "aws_eip_association" "rival_address" {
  allocation_id       = aws_eip.noisy_address.id
  instance_id         = aws_instance.for_noisy_address.id
  allow_reassociation = true
}

resource "aws_eip" "quiet_address" {
  domain = "vpc"
}

resource "aws_instance" "for_quiet_address" {
  ami           = aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id
}

resource "aws_eip_association" "quiet_address_too" {
  allocation_id       = aws_eip.quiet_address.id
  instance_id         = aws_instance.for_quiet_address.id
  allow_reassociation = true
}

# A lookup that depends on a block with a pending change is read only during the apply.
resource "terraform_data" "restless" {
  input = timestamp()
}

data "aws_subnet" "late" {
  id = aws_subnet.main.id

  depends_on = [terraform_data.restless]
}

data "aws_subnet" "early" {
  id = aws_subnet.main.id
}

data "aws_region" "late" {
  depends_on = [terraform_data.restless]
}

data "aws_region" "early" {}

resource "aws_instance" "noisy_zone" {
  ami               = aws_ami.base.id
  instance_type     = "t3.micro"
  subnet_id         = aws_subnet.main.id
  availability_zone = data.aws_subnet.late.availability_zone
}

resource "aws_ebs_volume" "noisy_zone" {
  availability_zone = data.aws_subnet.late.availability_zone
  size              = 1
}

resource "aws_subnet" "noisy_zone" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.2.0/24"
  availability_zone = data.aws_subnet.late.availability_zone
}

resource "aws_instance" "quiet_zone" {
  ami               = aws_ami.base.id
  instance_type     = "t3.micro"
  subnet_id         = aws_subnet.main.id
  availability_zone = data.aws_subnet.early.availability_zone
}

resource "aws_ebs_volume" "quiet_zone" {
  availability_zone = data.aws_subnet.early.availability_zone
  size              = 1
}

resource "aws_subnet" "quiet_zone" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.3.0/24"
  availability_zone = data.aws_subnet.early.availability_zone
}

resource "aws_security_group" "noisy_vpc" {
  name   = "noisy-vpc"
  vpc_id = data.aws_subnet.late.vpc_id
}

resource "aws_lb_target_group" "noisy_vpc" {
  name     = "noisy-vpc"
  port     = 80
  protocol = "HTTP"
  vpc_id   = data.aws_subnet.late.vpc_id
}

resource "aws_security_group" "quiet_vpc" {
  name   = "quiet-vpc"
  vpc_id = data.aws_subnet.early.vpc_id
}

resource "aws_lb_target_group" "quiet_vpc" {
  name     = "quiet-vpc"
  port     = 80
  protocol = "HTTP"
  vpc_id   = data.aws_subnet.early.vpc_id
}

resource "aws_vpc_endpoint" "noisy_service" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.${data.aws_region.late.region}.dynamodb"
}

resource "aws_vpc_endpoint" "quiet_service" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.${data.aws_region.early.region}.dynamodb"
}

resource "aws_launch_template" "main" {
  name          = "scaled"
  image_id      = aws_ami.base.id
  instance_type = "t3.micro"
}

resource "aws_lb_target_group" "first" {
  name     = "first"
  port     = 80
  protocol = "HTTP"
  vpc_id   = aws_vpc.main.id
}

resource "aws_lb_target_group" "second" {
  name     = "second"
  port     = 80
  protocol = "HTTP"
  vpc_id   = aws_vpc.main.id
}

resource "aws_autoscaling_group" "noisy_policy" {
  name                      = "noisy-policy"
  availability_zones        = ["us-east-1a"]
  min_size                  = 0
  max_size                  = 4
  wait_for_capacity_timeout = "0"
  desired_capacity          = 0

  launch_template {
    id = aws_launch_template.main.id
  }
}

# moto reads back settings that the policy was not given.
resource "aws_autoscaling_policy" "rival_policy" {
  name                   = "noisy-policy"
  autoscaling_group_name = aws_autoscaling_group.noisy_policy.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1

  lifecycle {
    ignore_changes = all
  }
}

resource "aws_autoscaling_group" "quiet_policy" {
  name                      = "quiet-policy"
  availability_zones        = ["us-east-1a"]
  min_size                  = 0
  max_size                  = 4
  wait_for_capacity_timeout = "0"

  launch_template {
    id = aws_launch_template.main.id
  }
}

resource "aws_autoscaling_policy" "quiet_policy_too" {
  name                   = "quiet-policy"
  autoscaling_group_name = aws_autoscaling_group.quiet_policy.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1

  lifecycle {
    ignore_changes = all
  }
}

resource "aws_autoscaling_group" "noisy_schedule" {
  name                      = "noisy-schedule"
  availability_zones        = ["us-east-1a"]
  min_size                  = 0
  max_size                  = 4
  wait_for_capacity_timeout = "0"
  desired_capacity          = 0

  launch_template {
    id = aws_launch_template.main.id
  }
}

resource "aws_autoscaling_schedule" "rival_schedule" {
  scheduled_action_name  = "noisy-schedule"
  autoscaling_group_name = aws_autoscaling_group.noisy_schedule.name
  recurrence             = "0 7 * * *"
  min_size               = 1
  max_size               = 6
  desired_capacity       = 1
}

resource "aws_autoscaling_group" "quiet_schedule" {
  name                      = "quiet-schedule"
  availability_zones        = ["us-east-1a"]
  min_size                  = 0
  max_size                  = 4
  wait_for_capacity_timeout = "0"
  desired_capacity          = 0

  launch_template {
    id = aws_launch_template.main.id
  }

  lifecycle {
    ignore_changes = [desired_capacity, min_size, max_size]
  }
}

resource "aws_autoscaling_schedule" "quiet_schedule_too" {
  scheduled_action_name  = "quiet-schedule"
  autoscaling_group_name = aws_autoscaling_group.quiet_schedule.name
  recurrence             = "0 7 * * *"
  min_size               = 1
  max_size               = 6
  desired_capacity       = 1
}

resource "aws_autoscaling_group" "noisy_tag" {
  name                      = "noisy-tag"
  availability_zones        = ["us-east-1a"]
  min_size                  = 0
  max_size                  = 4
  wait_for_capacity_timeout = "0"

  launch_template {
    id = aws_launch_template.main.id
  }
}

resource "aws_autoscaling_group_tag" "rival_tag" {
  autoscaling_group_name = aws_autoscaling_group.noisy_tag.name

  tag {
    key                 = "team"
    value               = "web"
    propagate_at_launch = false
  }
}

resource "aws_autoscaling_group" "quiet_tag" {
  name                      = "quiet-tag"
  availability_zones        = ["us-east-1a"]
  min_size                  = 0
  max_size                  = 4
  wait_for_capacity_timeout = "0"

  launch_template {
    id = aws_launch_template.main.id
  }

  lifecycle {
    ignore_changes = [tag]
  }
}

resource "aws_autoscaling_group_tag" "quiet_tag_too" {
  autoscaling_group_name = aws_autoscaling_group.quiet_tag.name

  tag {
    key                 = "team"
    value               = "web"
    propagate_at_launch = false
  }
}

resource "aws_autoscaling_group" "noisy_target_groups" {
  name                      = "noisy-target-groups"
  availability_zones        = ["us-east-1a"]
  min_size                  = 0
  max_size                  = 4
  wait_for_capacity_timeout = "0"
  target_group_arns         = [aws_lb_target_group.first.arn]

  launch_template {
    id = aws_launch_template.main.id
  }
}

resource "aws_autoscaling_attachment" "rival_target_groups" {
  autoscaling_group_name = aws_autoscaling_group.noisy_target_groups.name
  lb_target_group_arn    = aws_lb_target_group.second.arn
}

resource "aws_autoscaling_group" "quiet_target_groups" {
  name                      = "quiet-target-groups"
  availability_zones        = ["us-east-1a"]
  min_size                  = 0
  max_size                  = 4
  wait_for_capacity_timeout = "0"

  launch_template {
    id = aws_launch_template.main.id
  }
}

resource "aws_autoscaling_attachment" "quiet_target_groups_too" {
  autoscaling_group_name = aws_autoscaling_group.quiet_target_groups.name
  lb_target_group_arn    = aws_lb_target_group.second.arn
}
