terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

data "aws_ssm_parameter" "setting" {
  name = "/setting"
}

resource "aws_secretsmanager_secret_version" "noisy_version" {
  secret_string = data.aws_ssm_parameter.setting.value
}

resource "aws_secretsmanager_secret_version" "quiet_version" {
  secret_string = "fixed"
}
