# aws 5 to 6: compute, networks, load balancers and API Gateway.

format  = 1
sources = ["hashicorp/aws"]

migration "6.0.0" {
  from     = "5.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/8f6e5d866786f3ef53fdeb50a8cbdb7469e838dd/website/docs/guides/version-6-upgrade.html.markdown"

  data "aws_ami" {
    manual "most_recent" {
      values   = [true]
      without  = ["owners", "filter", "allow_unsafe_filter"]
      why      = "Taking the newest image of any owner is now an error, since anyone can publish one. Set `owners`."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/00b47db430bf486692a693e2e8e5aa3c7d230b5e/internal/service/ec2/ec2_ami_data_source.go"
    }
    note "most_recent" {
      values   = [true]
      with     = ["filter"]
      without  = ["owners", "allow_unsafe_filter"]
      why      = "The plan now fails unless a filter is named \"owner-id\" or \"image-id\"; \"owner-alias\" does not count. If none is, set `owners`."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/00b47db430bf486692a693e2e8e5aa3c7d230b5e/internal/service/ec2/ec2_ami_data_source.go"
    }
  }

  resource "aws_instance" "aws_spot_instance_request" {
    rename "cpu_core_count" { to = "cpu_options.core_count" }
    rename "cpu_threads_per_core" { to = "cpu_options.threads_per_core" }
  }

  resource "aws_instance" {
    note "user_data" {
      why = "Plans and the state now hold this text itself, not a hash of it. Keep secrets out of it, and pass encoded data as `user_data_base64`."
    }
  }

  resource "aws_spot_instance_request" {
    remove "block_duration_minutes" {
      only_if = [0]
      why     = "A Spot request can no longer reserve a duration. Delete this, and expect that the instance can be interrupted."
    }
    manual "network_interface.network_card_index" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  resource "aws_launch_template" {
    remove "elastic_gpu_specifications" "elastic_inference_accelerator" {
      why = "Elastic Graphics and Elastic Inference have shut down, so nothing takes their place. Delete what reads this."
    }
  }

  data "aws_launch_template" {
    manual "elastic_gpu_specifications" "elastic_inference_accelerator" {
      why = "Elastic Graphics and Elastic Inference have shut down, so nothing takes their place. Delete what reads this."
    }
  }

  resource "aws_batch_compute_environment" {
    rename "compute_environment_name" { to = "name" }
    rename "compute_environment_name_prefix" { to = "name_prefix" }
  }

  data "aws_batch_compute_environment" {
    rename "compute_environment_name" { to = "name" }
  }

  resource "aws_batch_job_queue" {
    # Version 5 numbered the list from 0, so any other start would show in the plan.
    to_blocks "compute_environments" {
      to      = "compute_environment_order"
      element = "compute_environment"
      number  = "order"
      first   = 0
      why     = "This list is now `compute_environment_order` blocks. Where it is read, use `compute_environment_order[*].compute_environment`."
    }
  }

  resource "aws_ecs_task_definition" {
    remove "inference_accelerator" {
      why = "Elastic Inference has shut down, so nothing takes its place. Delete what reads this."
    }
  }

  data "aws_ecs_task_definition" {
    manual "inference_accelerator" {
      why = "Elastic Inference has shut down, so nothing takes its place. Delete what reads this."
    }
  }

  data "aws_ecs_task_execution" {
    remove "overrides.inference_accelerator_overrides" {
      why = "Elastic Inference has shut down, so nothing takes its place. Delete what reads this."
    }
  }

  resource "aws_eks_addon" {
    # The old argument served both operations. Creation takes only "OVERWRITE" and "NONE".
    default "resolve_conflicts_on_create" {
      value    = "OVERWRITE"
      when     = { resolve_conflicts = ["OVERWRITE"] }
      why      = "`resolve_conflicts` also applied to creation. Set `resolve_conflicts_on_create` to \"OVERWRITE\" wherever it had that value."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/011f55e3d82cbaea41a30782239ec9017b6e190a/internal/service/eks/addon.go"
    }
    rename "resolve_conflicts" {
      to       = "resolve_conflicts_on_update"
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/011f55e3d82cbaea41a30782239ec9017b6e190a/internal/service/eks/addon.go"
    }
  }

  resource "aws_ssm_association" {
    manual "instance_id" {
      why = "This is gone. Write a `targets` block with the key \"InstanceIds\" and the ID in `values`."
    }
  }

  resource "aws_eip" {
    # false sent no domain at all. "standard" would ask for an EC2-Classic address, which the provider now refuses.
    rename "vpc" {
      to       = "domain"
      values   = { true = "vpc", false = null }
      why      = "`vpc` gives way to `domain`. Where it is read, use `domain == \"vpc\"`."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/28a4681c544c4d2fd325028efb5a6bf705656287/internal/service/ec2/ec2_eip.go"
    }
  }

  resource "aws_flow_log" {
    manual "log_group_name" {
      why = "This is gone. Use `log_destination`, which takes the log group's ARN and not its name."
    }
  }

  resource "aws_dx_gateway_association" {
    rename "vpn_gateway_id" {
      to       = "associated_gateway_id"
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/089adc229e971c05729391d82378a30968a742cf/internal/service/directconnect/gateway_association.go"
    }
  }

  resource "aws_networkmanager_core_network" {
    rename "base_policy_region" {
      to   = "base_policy_regions"
      list = true
    }
  }

  resource "aws_networkmanager_connect_peer" {
    note "bgp_options.peer_asn" "configuration.bgp_configurations.peer_asn" {
      on  = "reference"
      why = "This is now a string. Wrap it in `tonumber()` where it is compared with a number."
    }
  }

  data "aws_globalaccelerator_accelerator" {
    manual "id" {
      on  = "argument"
      why = "This can only be read now. Find the accelerator by `arn` or `name`."
    }
  }

  data "aws_service_discovery_service" {
    manual "tags_all" {
      why = "This is gone. Use `tags`."
    }
  }

  resource "aws_lb_listener" "aws_alb_listener" {
    manual "mutual_authentication.advertise_trust_store_ca_names" "mutual_authentication.ignore_client_certificate_expiry" "mutual_authentication.trust_store_arn" {
      when = { mode = ["off", "passthrough"] }
      why  = "The plan now fails if this is set while `mode` is not \"verify\". Delete it, or make it null in the other modes."
    }
    manual "mutual_authentication.trust_store_arn" {
      unset = true
      when  = { mode = ["verify"] }
      why   = "The mode \"verify\" now needs a trust store. Name one."
    }
  }

  # The guide calls this type aws_elbv2_listener_rule.
  data "aws_lb_listener_rule" {
    reference "action.authenticate_cognito" "action.authenticate_oidc" "action.fixed_response" { add_index = true }
    reference "action.forward" "action.forward.stickiness" "action.redirect" { add_index = true }
    reference "condition.host_header" "condition.http_header" "condition.http_request_method" { add_index = true }
    reference "condition.path_pattern" "condition.query_string" "condition.source_ip" { add_index = true }
  }

  resource "aws_cloudfront_key_value_store" {
    reference "id" {
      to  = "name"
      why = "`id` is now the ID that CloudFront assigns. Read `name` for the value that it had."
    }
  }

  resource "aws_cloudfront_response_headers_policy" {
    manual "etag" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  resource "aws_api_gateway_account" {
    note {
      without = ["reset_on_delete"]
      why     = "Destroying this now always clears the account's CloudWatch role. To stop managing it and keep the role, use a `removed` block."
    }
    remove "reset_on_delete" {
      only_if = [true]
      why     = "This is gone, and destroying the resource now always clears the account's settings. Delete it; a `removed` block is the way to keep them."
    }
  }

  resource "aws_api_gateway_deployment" {
    remove "stage_name" {
      only_if = [""]
      why     = "A deployment no longer creates a stage. Manage the stage as an `aws_api_gateway_stage`, imported as REST-API-ID/STAGE-NAME."
    }
    manual "canary_settings" "stage_description" {
      why = "A deployment no longer creates a stage. Manage the stage as an `aws_api_gateway_stage`, imported as REST-API-ID/STAGE-NAME, and set this there."
    }
    manual "execution_arn" "invoke_url" {
      why = "This is gone. Read it from the `aws_api_gateway_stage`, whose value always ends in the stage's name."
    }
  }
}
