# aws 4 to 5: compute, developer tools, events, Connect and media.

format  = 1
sources = ["hashicorp/aws"]

migration "5.0.0" {
  from     = "4.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/cf853ecebc6a49beac7945cb1d9c04f7d231fe87/website/docs/guides/version-5-upgrade.html.markdown"

  resource "aws_autoscaling_attachment" {
    rename "alb_target_group_arn" { to = "lb_target_group_arn" }
  }

  resource "aws_autoscaling_group" {
    manual "tags" {
      why = "This list is gone. Write a `tag` block, or a `dynamic \"tag\"`, with `key`, `value` and `propagate_at_launch`."
    }
  }

  resource "aws_launch_configuration" {
    remove "vpc_classic_link_id" "vpc_classic_link_security_groups" {
      why = "ClassicLink is retired, so nothing takes its place. Delete what reads this."
    }
  }

  data "aws_launch_configuration" {
    manual "vpc_classic_link_id" "vpc_classic_link_security_groups" {
      why = "ClassicLink is retired, so nothing takes its place. Delete what reads this."
    }
  }

  resource "aws_launch_template" {
    default "metadata_options.http_protocol_ipv6" "metadata_options.instance_metadata_tags" {
      value = "disabled"
      why   = "This no longer defaults to \"disabled\", so a new template leaves the choice to AWS."
    }
  }

  resource "aws_lightsail_instance" {
    manual "ipv6_address" {
      why = "This is gone. Take the first element of `ipv6_addresses`, which may be empty."
    }
  }

  resource "aws_ecs_cluster" {
    manual "capacity_providers" "default_capacity_provider_strategy" {
      why = "This is no longer part of the cluster. Move it to an `aws_ecs_cluster_capacity_providers`, imported by the cluster's name."
    }
  }

  resource "aws_eks_addon" {
    note "resolve_conflicts" {
      why = "Version 5 deprecates this for `resolve_conflicts_on_create` and `resolve_conflicts_on_update`. The migration to 6 splits it."
    }
  }

  resource "aws_cloudwatch_event_target" {
    default "ecs_target.propagate_tags" {
      value = "TASK_DEFINITION"
      why   = "Without this, tasks no longer get the tags of their definition."
    }
  }

  resource "aws_cloud9_environment_ec2" {
    manual "image_id" {
      unset = true
      why   = "This is now required. Name an image, and put `image_id` in `ignore_changes` if the plan would replace the environment."
    }
  }

  resource "aws_codebuild_project" {
    # 5.0.0 removed `auth`. 5.100.0 has a block of that name again, whose `resource` is a required ARN.
    manual "source.auth.type" "secondary_sources.auth.type" {
      values = ["OAUTH"]
      with   = ["resource"]
      why    = "The old `auth` block is gone. Delete it, and give CodeBuild the token in an `aws_codebuild_source_credential`."
    }
    manual "source.auth.resource" "secondary_sources.auth.resource" {
      unset = true
      why   = "The old `auth` block is gone. Delete it, and give CodeBuild the token in an `aws_codebuild_source_credential`."
    }
  }

  resource "aws_codeartifact_domain" {
    note "asset_size_bytes" {
      on  = "reference"
      why = "This is now a string. Wrap it in `tonumber()` where it is compared with a number."
    }
  }

  resource "aws_connect_hours_of_operation" {
    reference "hours_of_operation_arn" { to = "arn" }
  }

  data "aws_connect_hours_of_operation" {
    reference "hours_of_operation_arn" { to = "arn" }
  }

  resource "aws_connect_queue" {
    reference "quick_connect_ids_associated" { to = "quick_connect_ids" }
  }

  resource "aws_connect_routing_profile" {
    reference "queue_configs_associated" { to = "queue_configs" }
  }

  resource "aws_sesv2_dedicated_ip_pool" {
    remove "timeouts" {}
  }

  resource "aws_sesv2_configuration_set_event_destination" {
    manual "event_destination.matching_event_types" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Use `one()` or `tolist()` where an element is picked."
    }
  }

  resource "aws_medialive_multiplex_program" {
    rename "multiplex_program_settings.video_settings.statemux_settings" {
      to = "multiplex_program_settings.video_settings.statmux_settings"
    }
  }

  resource "aws_medialive_channel" {
    rename "input_attachments.input_settings.audio_selector.selector_settings.audio_track_selection.track" {
      to = "input_attachments.input_settings.audio_selector.selector_settings.audio_track_selection.tracks"
    }
    manual "input_attachments.input_settings.caption_selector.selector_settings.dvb_tdt_settings" {
      why = "A caption selector no longer has this block. `dvb_sub_source_settings` takes the same arguments."
    }
    manual "input_attachments.input_settings.caption_selector.selector_settings.embedded_source_settings.source_608_track_number" {
      why = "This is gone. Delete it; `source_608_channel_number` picks the captions."
    }
    manual "vpc.availability_zones" "vpc.security_group_ids" "vpc.subnet_ids" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Use `one()` or `tolist()` where an element is picked."
    }
  }
}
