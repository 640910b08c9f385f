# aws 5 to 6: arguments that hold a boolean in a string. Version 5 took whatever Go parses as one, such as 1 and "True".

format  = 1
sources = ["hashicorp/aws"]

migration "6.0.0" {
  from     = "5.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/8f6e5d866786f3ef53fdeb50a8cbdb7469e838dd/website/docs/guides/version-6-upgrade.html.markdown"

  resource "aws_accessanalyzer_archive_rule" {
    convert "filter.exists" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_cloudtrail_event_data_store" {
    convert "suspend" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_elasticache_cluster" {
    convert "auto_minor_version_upgrade" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_elasticache_replication_group" {
    convert "at_rest_encryption_enabled" "auto_minor_version_upgrade" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_evidently_feature" {
    convert "variations.value.bool_value" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_imagebuilder_container_recipe" {
    convert "instance_configuration.block_device_mapping.ebs.delete_on_termination" "instance_configuration.block_device_mapping.ebs.encrypted" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_imagebuilder_image_recipe" {
    convert "block_device_mapping.ebs.delete_on_termination" "block_device_mapping.ebs.encrypted" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_launch_template" {
    convert "block_device_mappings.ebs.delete_on_termination" "block_device_mappings.ebs.encrypted" "ebs_optimized" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
    convert "network_interfaces.associate_carrier_ip_address" "network_interfaces.associate_public_ip_address" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
    convert "network_interfaces.delete_on_termination" "network_interfaces.primary_ipv6" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_lb_target_group" "aws_alb_target_group" {
    convert "preserve_client_ip" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  resource "aws_mq_broker" {
    convert "logs.audit" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }

  # The guide calls this type aws_ec2_spot_instance_fleet.
  resource "aws_spot_fleet_request" {
    convert "terminate_instances_on_delete" {
      values   = { "0" = false, "1" = true, f = false, t = true, F = false, T = true, False = false, True = true, FALSE = false, TRUE = true }
      why      = "Only `true`, `false` and \"\" are accepted now. Make sure that the value is never 0, 1 or another spelling."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/0593466d96e383de3f75587805537f6e590ebf4e/internal/sdkv2/types/nullable/bool.go"
    }
  }
}
