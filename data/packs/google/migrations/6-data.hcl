# google 5 to 6: databases, BigQuery and buckets.

format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

migration "6.0.0" {
  from     = "5.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/guides/version_6_upgrade.html.markdown"

  resource "google_alloydb_cluster" {
    rename "network" { to = "network_config.network" }
  }

  resource "google_bigquery_reservation" {
    remove "multi_region_auxiliary" {}
  }

  resource "google_bigquery_table" {
    note "resource_tags" {
      on      = "argument"
      without = ["allow_resource_tags_on_deletion"]
      why     = "Tags no longer stop a table from being deleted. If you relied on that, keep `deletion_protection` true."
    }
    remove "allow_resource_tags_on_deletion" {}
    note "view" {
      with = ["schema"]
      why  = "A view can no longer be created while its `schema` has a field with the mode REQUIRED. Make such fields NULLABLE."
    }
  }

  resource "google_looker_instance" {
    manual "oauth_config" {
      unset    = true
      why      = "This block is required from 6.11.0. Add it, with the instance's OAuth client."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_sql_database_instance" {
    # The block must not end up empty, so one that holds only `require_ssl` gets an argument at its unchanged default.
    default "settings.ip_configuration.ipv4_enabled" {
      value = true
      with  = ["require_ssl"]
      without = [
        "allocated_ip_range", "authorized_networks", "enable_private_path_for_google_cloud_services", "ipv4_enabled",
        "private_network", "psc_config", "ssl_mode",
      ]
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/sql/resource_sql_database_instance.go"
    }
    # Not a rename: what true becomes depends on the database engine.
    remove "settings.ip_configuration.require_ssl" {
      only_if  = [false]
      why      = "Use `ssl_mode` in its place. True is \"TRUSTED_CLIENT_CERTIFICATE_REQUIRED\" for PostgreSQL and MySQL, and \"ENCRYPTED_ONLY\" for SQL Server; false is \"ALLOW_UNENCRYPTED_AND_ENCRYPTED\"."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/website/docs/r/sql_database_instance.html.markdown"
    }
    default "settings.edition" {
      value    = "ENTERPRISE"
      why      = "From 6.9.0 the API chooses the edition, and a new PostgreSQL 16 instance gets \"ENTERPRISE_PLUS\"."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  data "google_sql_database_instance" {
    manual "settings.ip_configuration.require_ssl" {
      why = "This attribute is gone. Read `ssl_mode`, which is a string."
    }
  }

  data "google_sql_database_instances" {
    manual "instances.settings.ip_configuration.require_ssl" {
      why = "This attribute is gone. Read `ssl_mode`, which is a string."
    }
  }

  resource "google_storage_bucket" {
    manual "lifecycle_rule.condition.no_age" {
      values   = [true]
      with     = ["age"]
      why      = "`no_age` is gone, and while true it kept `age` out of the rule. Leave `age` unset wherever it was true, and delete `no_age`."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/storage/resource_storage_bucket.go"
    }
    remove "lifecycle_rule.condition.no_age" {}

    # The state is upgraded to false, so the first plan updates the bucket. The rule stays what it was.
    default "lifecycle_rule.condition.send_age_if_zero" {
      value    = true
      when     = { age = [0] }
      why      = "An age of 0 is no longer sent, and the next update drops it from the rule. Set `send_age_if_zero = true` where the age can be 0."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/storage/resource_storage_bucket.go"
    }
    # Every object is at least 0 days old, so the implied age mattered only to a rule with no other test.
    note "lifecycle_rule.condition.age" {
      unset = true
      without = [
        "created_before", "custom_time_before", "days_since_custom_time", "days_since_noncurrent_time",
        "matches_prefix", "matches_storage_class", "matches_suffix", "noncurrent_time_before", "num_newer_versions",
        "send_age_if_zero",
      ]
      why      = "A condition with no `age` used to be sent with an age of 0. Set `send_age_if_zero = true` to keep that."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/storage/resource_storage_bucket.go"
    }
  }

  data "google_storage_bucket" {
    manual "lifecycle_rule.condition.no_age" {
      why = "This attribute is gone. It never told anything about a bucket that is only looked up, so stop reading it."
    }
  }
}
