# google 6 to 7: databases, BigQuery and storage.

format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

migration "7.0.0" {
  from     = "6.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/guides/version_7_upgrade.html.markdown"

  resource "google_backup_dr_backup_plan_association" {
    manual "last_successful_backup_consistency_time" {
      why      = "This was always empty, and 7.18.0 drops it. Read the attribute of the same name in `rules_config_info`."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  data "google_backup_dr_backup_plan_association" {
    manual "last_successful_backup_consistency_time" {
      why      = "This was always empty, and 7.18.0 drops it. Read the attribute of the same name in `rules_config_info`."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_bigquery_table" {
    default "view.use_legacy_sql" {
      value    = true
      why      = "The provider no longer sends true by default, and leaves the dialect to the API."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigquery/resource_bigquery_table.go"
    }
  }

  resource "google_bigtable_table_iam_binding" "google_bigtable_table_iam_member" "google_bigtable_table_iam_policy" {
    note "instance" {
      on       = "argument"
      why      = "Only 7.1.1 and later carry the old name over in the state. Do not apply the new name with an earlier 7.x release."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
    rename "instance" { to = "instance_name" }
  }

  data "google_bigtable_table_iam_policy" {
    rename "instance" { to = "instance_name" }
  }

  resource "google_memorystore_instance" "google_redis_cluster" {
    remove "allow_fewer_zones_deployment" {}
  }

  data "google_memorystore_instance" "google_redis_cluster" {
    manual "allow_fewer_zones_deployment" {
      why = "This attribute is gone, with no successor. Stop reading it."
    }
  }

  resource "google_netapp_volume" {
    convert "hybrid_replication_parameters.peer_ip_addresses" {
      list     = true
      why      = "From 7.5.0 this is a list of addresses."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_sql_user" {
    # Not a `default`: a new version number sends the password again.
    manual "password_wo_version" {
      unset = true
      with  = ["password_wo"]
      why   = "`password_wo` now needs a version beside it. Add one, and expect the next apply to set the password again."
    }
  }

  resource "google_storage_bucket" {
    note "retention_policy.retention_period" {
      on  = "reference"
      why = "This is now a string. Wrap it in `tonumber()` where it is compared with `==`, encoded or output as a number."
    }
  }

  data "google_storage_bucket" {
    note "retention_policy.retention_period" {
      on  = "reference"
      why = "This is now a string. Wrap it in `tonumber()` where it is compared with `==`, encoded or output as a number."
    }
  }

  resource "google_storage_notification" {
    note "topic" {
      why      = "The topic is now written and read back only as `projects/PROJECT/topics/NAME`, which is a topic's `id`. Replace a bare name, and drop a leading `//pubsub.googleapis.com/`."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/storage/fw_resource_storage_notification.go"
    }
  }

  resource "google_storage_transfer_job" {
    note "transfer_spec.gcs_data_sink.path" "transfer_spec.gcs_data_source.path" "replication_spec.gcs_data_sink.path" "replication_spec.gcs_data_source.path" {
      on  = "argument"
      why = "A path that starts with a slash is now refused. Drop the slash if this has one."
    }
  }
}
