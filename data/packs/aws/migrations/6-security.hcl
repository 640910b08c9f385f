# aws 5 to 6: identity, security, audit and billing.

format  = 1
sources = ["hashicorp/aws"]

migration "6.0.0" {
  from     = "5.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/8f6e5d866786f3ef53fdeb50a8cbdb7469e838dd/website/docs/guides/version-6-upgrade.html.markdown"

  data "aws_identitystore_group" {
    manual "filter" {
      with = ["group_id"]
      why  = "`filter` gives way to `alternate_identifier`, which cannot stand beside `group_id`. Keep one way to find the group."
    }
    rename "filter" { to = "alternate_identifier.unique_attribute" }
  }

  data "aws_identitystore_user" {
    manual "filter" {
      with = ["user_id"]
      why  = "`filter` gives way to `alternate_identifier`, which cannot stand beside `user_id`. Keep one way to find the user."
    }
    rename "filter" { to = "alternate_identifier.unique_attribute" }
  }

  resource "aws_ssoadmin_account_assignment" {
    manual "target_type" {
      unset = true
      why   = "This is now required. Write \"AWS_ACCOUNT\"."
    }
  }

  data "aws_ssoadmin_application" {
    manual "portal_options" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  data "aws_ssoadmin_application_assignments" {
    manual "application_assignments" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  data "aws_ssoadmin_application_providers" {
    manual "application_providers" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  resource "aws_cognito_user_in_group" {
    note "id" {
      on  = "reference"
      why = "This now joins the pool's ID, the group and the user with commas. Check what reads it."
    }
  }

  resource "aws_verifiedpermissions_schema" {
    reference "definition" { add_index = true }
  }

  resource "aws_paymentcryptography_key" {
    reference "key_attributes" "key_attributes.key_modes_of_use" { add_index = true }
  }

  resource "aws_guardduty_detector" {
    note "datasources" {
      why = "This block is deprecated. Write an `aws_guardduty_detector_feature` for each source."
    }
  }

  resource "aws_guardduty_detector_feature" {
    manual "additional_configuration" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Use `one()` or `tolist()` where an element is picked."
    }
  }

  resource "aws_guardduty_organization_configuration" {
    rename "auto_enable" {
      to       = "auto_enable_organization_members"
      values   = { true = "NEW", false = "NONE" }
      why      = "`auto_enable` gives way to `auto_enable_organization_members`. Where it is read, test that for a value other than \"NONE\"."
      evidence = "https://github.com/hashicorp/terraform-provider-aws/blob/v5.100.0/internal/service/guardduty/organization_configuration.go"
    }
    note "datasources" {
      why = "This block is deprecated. Write an `aws_guardduty_organization_configuration_feature` for each source."
    }
  }

  resource "aws_macie2_classification_export_configuration" {
    manual "s3_destination" {
      unset = true
      why   = "This block is now required. Name the bucket and the key, or delete the resource."
    }
  }

  resource "aws_wafv2_web_acl" {
    # Only the targeted level has rules that use machine learning.
    default "rule.statement.managed_rule_group_statement.managed_rule_group_configs.aws_managed_rules_bot_control_rule_set.enable_machine_learning" {
      value = true
      when  = { inspection_level = ["TARGETED"] }
      why   = "This no longer defaults to true. Set it, or Bot Control runs without its machine learning rules."
    }
  }

  resource "aws_auditmanager_assessment" {
    manual "roles" {
      written_as = "argument"
      why        = "This can no longer be written with `=`. Write a `roles` block, or a `dynamic \"roles\"`, with `role_arn` and `role_type`."
    }
  }

  resource "aws_auditmanager_control" {
    to_attribute "control_mapping_sources.source_keyword" {}
  }

  data "aws_auditmanager_control" {
    manual "control_mapping_sources" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  data "aws_auditmanager_framework" {
    manual "control_sets" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  resource "aws_resiliencehub_resiliency_policy" {
    reference "policy" "policy.az" "policy.hardware" "policy.region" "policy.software" { add_index = true }
  }

  data "aws_devopsguru_resource_collection" {
    manual "cloudformation" "tags" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  data "aws_synthetics_runtime_versions" {
    manual "runtime_versions" {
      on  = "argument"
      why = "This can only be read now. Delete it from the block."
    }
  }

  resource "aws_cur_report_definition" {
    default "s3_prefix" {
      value = ""
      why   = "This is now required. An empty string stands for no prefix."
    }
  }
}
