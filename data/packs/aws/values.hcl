format  = 1
sources = ["hashicorp/aws"]

shape "redrive" {
  object "" {
    field "maxReceiveCount" {
      stored = ["number"]
    }
  }
}

model {
  rule      = "json-document"
  resources = ["aws_sqs_queue", "aws_sqs_queue_redrive_policy"]
  paths     = ["redrive_policy"]
  why       = "SQS reads a quoted `maxReceiveCount` back as a number. Newer providers wait for the two to agree, and time out."
  known     = "read"
  evidence  = "https://github.com/terraform-aws-modules/terraform-aws-sqs/pull/63"
  stored    = ["redrive"]
}

# What ECS adds and the provider does not forgive.
shape "ecs-added" {
  object "[*].linuxParameters.capabilities" {
    when        = { "drop[*]" = ".+" }
    ignore_case = true
    field "add" {
      default = []
    }
  }

  object "[*]" {
    when        = { "firelensConfiguration.type" = "fluentbit|fluentd" }
    ignore_case = true
    field "user" {
      default = "0"
    }
  }
}

spelling "by-name" {
  sort_by = "name"
}

# What the provider forgives. A plan still shows these beside a difference that counts.
shape "ecs-forgiven" {
  object "**" {
    except = ["dockerLabels", "options", "driverOpts"]
    field "*" {
      drop = [null]
    }
  }

  object "[*]" {
    ignore_case = true
    field "cpu" {
      drop = [0]
    }
    field "essential" {
      drop = [true]
    }
    field "environment" "secrets" {
      drop   = [[]]
      stored = ["by-name"]
    }
    field "dependsOn" "environmentFiles" "extraHosts" "mountPoints" "portMappings" "resourceRequirements" "systemControls" "ulimits" "volumesFrom" {
      drop = [[], [{}], [null]]
    }
    field "command" "credentialSpecs" "dnsSearchDomains" "dnsServers" "dockerSecurityOptions" "entryPoint" "links" {
      drop = [[]]
    }
    field "user" {}
  }

  object "[*].linuxParameters.capabilities" {
    ignore_case = true
    field "add" {}
  }

  object "[*].healthCheck" {
    field "interval" {
      drop = [30]
    }
    field "retries" {
      drop = [3]
    }
    field "timeout" {
      drop = [5]
    }
  }

  object "[*].portMappings[*]" {
    field "protocol" {
      drop = ["tcp", ""]
    }
    field "hostPort" {
      drop = [0]
    }
  }
}

shape "awsvpc-ports" {
  object "[*].portMappings[*]" {
    field "hostPort" {
      default_from = "containerPort"
    }
  }
}

model {
  rule      = "json-document"
  resources = ["aws_ecs_task_definition"]
  paths     = ["container_definitions"]
  when      = { network_mode = "awsvpc" }
  why       = "ECS adds `add = []` beside dropped capabilities and `user = \"0\"` to a FireLens container, and the provider forgives neither."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0413c661ec1b94f3033c98f3fbd1e8c1b2725589/internal/service/ecs/container_definitions.go"
  stored    = ["ecs-added"]
  same      = ["ecs-forgiven", "awsvpc-ports", "by-name"]
  effect    = "replace"
}

model {
  rule      = "json-document"
  resources = ["aws_ecs_task_definition"]
  paths     = ["container_definitions"]
  why       = "ECS adds `add = []` beside dropped capabilities and `user = \"0\"` to a FireLens container, and the provider forgives neither."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0413c661ec1b94f3033c98f3fbd1e8c1b2725589/internal/service/ecs/container_definitions.go"
  stored    = ["ecs-added"]
  same      = ["ecs-forgiven", "by-name"]
  effect    = "replace"
}

# A standard attribute comes back with lengths of its own, so an empty block does not match it.
shape "pool-attribute" {
  object "" {
    when   = { attribute_data_type = "String" }
    unless = { name = "address|birthdate|email|family_name|gender|given_name|locale|middle_name|name|nickname|phone_number|picture|preferred_username|profile|sub|website|zoneinfo|\\x01" }
    field "string_attribute_constraints" {
      default = [{}]
    }
  }

  object "" {
    when   = { attribute_data_type = "Number" }
    unless = { name = "updated_at|\\x01" }
    field "number_attribute_constraints" {
      default = [{}]
    }
  }
}

model {
  rule      = "value-spelling"
  resources = ["aws_cognito_user_pool"]
  paths     = ["schema[*]"]
  why       = "Cognito reads a String or Number attribute back with an empty block of constraints."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/01f431114674c27cf790fafb67ac274bf8f765e1/website/docs/r/cognito_user_pool.html.markdown"
  stored    = ["pool-attribute"]
  review    = "a pool's schema cannot be changed, so see that the next plan is empty"
}

shape "origin" {
  object "" {
    when = { "origin_shield[*].enabled" = "false" }
    field "origin_shield" {
      drop = "always"
    }
  }
}

model {
  rule      = "value-spelling"
  resources = ["aws_cloudfront_distribution"]
  paths     = ["origin[*]"]
  why       = "The provider does not read back an `origin_shield` block that is turned off."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/33464"
  stored    = ["origin"]
  review    = "without the block a shield that is on stays on, so apply `enabled = false` first"
}

reference {
  resources = ["aws_ecs_service"]
  paths     = ["task_definition"]
  from      = "aws_ecs_task_definition.family"
  write     = "\"$${@.family}:$${@.revision}\""
  why       = "ECS reads a bare family back with its revision."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform/issues/2722"
  review    = "the service runs the revision that Terraform made, and no newer one that was registered elsewhere"
}

reference {
  resources = ["aws_instance"]
  paths     = ["security_groups"]
  from      = "aws_security_group.id"
  rename    = "vpc_security_group_ids"
  effect    = "replace"
  why       = "`security_groups` holds names; ids are read back in `vpc_security_group_ids`."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/9295"
  review    = "a later change of groups updates the instance in place"
}

lookup "aws_ami" {
  moving   = ["id", "image_id"]
  why      = "With `most_recent`, the lookup gives the newest image that matches."
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/00b47db430/internal/service/ec2/ec2_ami_data_source.go"

  rotates {
    when = { most_recent = "true" }
  }

  pinned "filter[*]" {
    when = { name = "image-id" }
  }

  # A name is exact unless a wildcard can be seen in it.
  pinned "filter[*]" {
    when = { name = "name", "values[*]" = "[^*?]+" }
  }

  pinned "filter[*]" {
    when = { name = "name", "values[*]" = null }
  }

  pinned {
    when = { name_regex = "\\^([A-Za-z0-9_/ -]|\\\\\\.)+\\$" }
  }
}

lookup "aws_ssm_parameter" {
  moving   = ["value", "insecure_value"]
  why      = "The public `latest` and `recommended` parameters, and Ubuntu's `current`, are pointed at each new image."
  known    = "read"
  evidence = "https://docs.aws.amazon.com/systems-manager/latest/userguide/parameter-store-public-parameters-ami.html"

  rotates {
    when = { name = "/aws/service/(.*/)?(ami-amazon-linux-latest|ami-windows-latest|recommended|latest)(/.*)?" }
  }

  rotates {
    when = { name = "/aws/service/canonical/.*/current/.*" }
  }

  # A date in the path, or a version of the parameter.
  pinned {
    when = { name = ".*20[0-9]{2}\\.?[01][0-9]\\.?[0-3][0-9].*|.*:[0-9]+" }
  }
}

# Launch templates and launch configurations are not here: a new image is how they roll out.
image {
  resources = ["aws_instance", "aws_spot_instance_request"]
  paths     = ["ami"]
  effect    = "replace"
  why       = "An instance cannot change its image."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform/issues/13044"
}

unmanaged {
  resources = ["aws_instance"]
  paths     = ["credit_specification"]
  why       = "A burstable instance is read back with a credit option, which the provider leaves alone if the block is omitted."
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0449c099a30f9b238ead7c120d59e30a9e97241f/website/docs/r/instance.html.markdown"
}

reference {
  resources = ["aws_ecs_service"]
  paths     = ["task_definition"]
  from      = "aws_ecs_task_definition.id"
  write     = "@.arn"
  why       = "A task definition's id is only its family, which ECS reads back with a revision."
  review    = "the service runs the revision that Terraform made, and no newer one that was registered elsewhere"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/ecs/service.go"
}

reference {
  resources = ["aws_ecs_service"]
  paths     = ["task_definition"]
  from      = "aws_ecs_task_definition.arn_without_revision"
  write     = "@.arn"
  why       = "ECS adds the revision to a task definition's ARN that lacks it."
  review    = "the service runs the revision that Terraform made, and no newer one that was registered elsewhere"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/ecs/service.go"
}

reference {
  resources = ["aws_instance"]
  paths     = ["security_groups"]
  from      = "aws_default_security_group.id"
  rename    = "vpc_security_group_ids"
  effect    = "replace"
  why       = "`security_groups` holds names; the id of the default group is read back in `vpc_security_group_ids`."
  review    = "a later change of groups updates the instance in place"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/9295"
}

reference {
  resources = ["aws_instance"]
  paths     = ["security_groups"]
  from      = "aws_vpc.default_security_group_id"
  rename    = "vpc_security_group_ids"
  effect    = "replace"
  why       = "`security_groups` holds names; the id of a VPC's own group is read back in `vpc_security_group_ids`."
  review    = "a later change of groups updates the instance in place"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/9295"
}

model {
  rule      = "value-spelling"
  resources = ["aws_security_group", "aws_default_security_group"]
  paths     = ["ingress[*].ipv6_cidr_blocks[*]", "egress[*].ipv6_cidr_blocks[*]"]
  why       = "EC2 reads an IPv6 range back in its short, lower-case form, so the inline rule never matches."
  stored    = ["ip-address"]
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/pull/25588"
}

spelling "protocol-name" {
  aliases = { "6" = "tcp", "17" = "udp", "1" = "icmp", all = "-1" }
}

spelling "no-table-class" {
  aliases = { STANDARD = "" }
}

# The next three entries give no finding. They tell `diff` that a respelling is no change. Each was also
# planned with 5.100.0 and 6.46.0, against an emulator.
model {
  rule      = "value-spelling"
  resources = ["aws_security_group"]
  paths     = ["ingress[*].protocol", "egress[*].protocol"]
  why       = "The provider takes the number of a protocol for its name."
  same      = ["protocol-name"]
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0762c41e2027fcd3cb8340d3e6886c6975fc0a59/internal/service/ec2/vpc_security_group.go"
}

model {
  rule      = "value-spelling"
  resources = ["aws_security_group"]
  paths     = ["ingress[*].cidr_blocks", "egress[*].cidr_blocks"]
  why       = "The provider knows an inline rule by its ranges, in any order."
  same      = ["sorted"]
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/0762c41e2027fcd3cb8340d3e6886c6975fc0a59/internal/service/ec2/vpc_security_group.go"
}

model {
  rule      = "value-spelling"
  resources = ["aws_dynamodb_table"]
  paths     = ["table_class"]
  why       = "A table with no class has the class `STANDARD`."
  same      = ["no-table-class"]
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/v5.100.0/internal/service/dynamodb/table.go"

  since "5.0.0" {}
}

model {
  rule      = "value-spelling"
  resources = ["aws_security_group_rule"]
  paths     = ["ipv6_cidr_blocks[*]"]
  why       = "EC2 stores an IPv6 range in its short, lower-case form, and the provider then cannot find the rule that it made."
  stored    = ["ip-address"]
  effect    = "error"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/15982"
}

model {
  rule      = "value-spelling"
  resources = ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"]
  paths     = ["cidr_ipv6"]
  why       = "EC2 reads an IPv6 range back in its short, lower-case form, and the provider compares the text."
  stored    = ["ip-address"]
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/ec2/vpc_security_group_ingress_rule.go"
}
