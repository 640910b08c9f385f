# google 5 to 6: machines, Kubernetes and networks.

format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

migration "6.0.0" {
  from     = "5.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/guides/version_6_upgrade.html.markdown"

  # The longer `name_prefix` of templates and certificates needs no step: prefixes that were valid keep their suffix.

  resource "google_compute_instance" {
    manual "guest_accelerator" {
      written_as = "argument"
      on         = "argument"
      why        = "This can only be a block now, so write a list as `dynamic` blocks. To take all GPUs away, as an empty list did, write one block with `count = 0`."
    }
  }

  resource "google_compute_instance_from_template" {
    manual "attached_disk" "guest_accelerator" "scratch_disk" "service_account" "network_interface.access_config" "network_interface.alias_ip_range" {
      written_as = "argument"
      on         = "argument"
      why        = "This can only be a block now, so write a list as `dynamic` blocks and delete an empty one. With no block, a new instance gets what the template has."
    }
  }

  resource "google_compute_node_group" "google_compute_node_template" {
    manual "name" {
      unset    = true
      why      = "`name` is required from 6.41.0. Add it."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_container_cluster" "google_container_node_pool" {
    manual "node_config.guest_accelerator" {
      written_as = "argument"
      on         = "argument"
      why        = "This can only be a block now, so write a list as `dynamic` blocks. To take all GPUs away, as an empty list did, write one block with `count = 0`."
    }
    manual "node_config.guest_accelerator.gpu_driver_installation_config" "node_config.guest_accelerator.gpu_sharing_config" {
      written_as = "argument"
      on         = "argument"
      why        = "This can only be a block now. Delete an empty list, and write any other value as a block."
    }
  }

  resource "google_container_cluster" {
    manual "node_pool.node_config.guest_accelerator" {
      written_as = "argument"
      on         = "argument"
      why        = "This can only be a block now, so write a list as `dynamic` blocks. To take all GPUs away, as an empty list did, write one block with `count = 0`."
    }
    manual "node_pool.node_config.guest_accelerator.gpu_driver_installation_config" "node_pool.node_config.guest_accelerator.gpu_sharing_config" {
      written_as = "argument"
      on         = "argument"
      why        = "This can only be a block now. Delete an empty list, and write any other value as a block."
    }
    manual "monitoring_config.advanced_datapath_observability_config.relay_mode" {
      values = ["INTERNAL_VPC_LB", "EXTERNAL_LB"]
      why    = "GKE no longer provides a load balancer for the relay. Deploy your own, and replace this with `enable_relay = true`."
    }
    rename "monitoring_config.advanced_datapath_observability_config.relay_mode" {
      to       = "monitoring_config.advanced_datapath_observability_config.enable_relay"
      values   = { DISABLED = false, INTERNAL_VPC_LB = true, EXTERNAL_LB = true }
      why      = "`enable_relay` takes its place, and is true for every mode but \"DISABLED\"."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/container/resource_container_cluster.go"
    }
    default "monitoring_config.advanced_datapath_observability_config.enable_relay" {
      value    = false
      why      = "It is now required, and was false by default."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/container/resource_container_cluster.go"
    }
    manual "cluster_autoscaling.resource_limits.maximum" {
      unset    = true
      why      = "Later 6.x releases require a `maximum` of at least 1 in every resource limit. Add it."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/container/resource_container_cluster.go"
    }
    note "resource_labels" {
      on  = "reference"
      why = "This now holds only the labels that the configuration sets. Read `effective_labels` for all that the cluster has."
    }
  }

  # Its `resource_labels` still holds every label.
  data "google_container_cluster" {
    manual "monitoring_config.advanced_datapath_observability_config.relay_mode" {
      why = "This attribute is gone. Read `enable_relay`, which is a bool."
    }
  }

  resource "google_gke_hub_feature" {
    manual "fleet_default_member_config.policycontroller.policy_controller_hub_config.policy_content.template_library.installation" {
      values   = ["INSTALATION_UNSPECIFIED"]
      why      = "Later 6.x releases accept this value only in its correct spelling. Write \"INSTALLATION_UNSPECIFIED\"."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/gkehub2/resource_gke_hub_feature.go"
    }
  }

  resource "google_compute_backend_service" "google_compute_region_backend_service" {
    default "iap.enabled" {
      value    = true
      why      = "It is now required. The block alone used to turn IAP on."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/compute/resource_compute_backend_service.go"
    }
    note "iap" {
      on       = "argument"
      why      = "Leaving this block out no longer turns IAP off. If it is conditional, always write it and put the condition in `enabled`."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/compute/resource_compute_backend_service.go"
    }

    # Without these, the next apply would clear the values. `enforcing_consecutive_gateway_failure` was 0, the same as cleared.
    default "outlier_detection.consecutive_errors" "outlier_detection.consecutive_gateway_failure" "outlier_detection.success_rate_minimum_hosts" {
      value    = 5
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/compute/resource_compute_backend_service.go"
    }
    default "outlier_detection.enforcing_consecutive_errors" "outlier_detection.enforcing_success_rate" "outlier_detection.success_rate_request_volume" {
      value    = 100
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/compute/resource_compute_backend_service.go"
    }
    default "outlier_detection.max_ejection_percent" {
      value    = 10
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/compute/resource_compute_backend_service.go"
    }
    default "outlier_detection.success_rate_stdev_factor" {
      value    = 1900
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/compute/resource_compute_backend_service.go"
    }
  }

  # The guide lists the global service too, but that had the new defaults already.
  resource "google_compute_region_backend_service" {
    default "connection_draining_timeout_sec" {
      value    = 0
      why      = "The default went from 0 to 300 seconds."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/compute/resource_compute_region_backend_service.go"
    }
    default "backend.balancing_mode" {
      value    = "CONNECTION"
      why      = "The default went from \"CONNECTION\" to \"UTILIZATION\"."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v5.42.0/google/services/compute/resource_compute_region_backend_service.go"
    }
  }

  resource "google_compute_managed_ssl_certificate" {
    # Not a `remove`, since it can still be read.
    manual "certificate_id" {
      on       = "argument"
      why      = "Google assigns this, and it can no longer be set. Delete the argument."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_compute_network_endpoints" {
    note "id" {
      on       = "reference"
      why      = "The id no longer ends in `/endpoints`. Append that here if the reader needs it."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v6.0.1/google/services/compute/resource_compute_network_endpoints.go"
    }
  }

  resource "google_compute_subnetwork" {
    manual "secondary_ip_range" {
      written_as = "argument"
      on         = "argument"
      why        = "This can only be a block now, so write a list as `dynamic` blocks. Set `send_secondary_ip_range_if_empty = true` so that no block removes all ranges, as an empty list did."
    }
  }

  # The values are listed so that a module which passes both through, one of them null, gets only a note.
  resource "google_vpc_access_connector" {
    manual "min_throughput" {
      values = [200, 300, 400, 500, 600, 700, 800, 900, 1000]
      when   = { min_instances = [2, 3, 4, 5, 6, 7, 8, 9, 10] }
      why    = "`min_throughput` and `min_instances` can no longer both have a value. Delete `min_throughput`, since the other one took precedence."
    }
    manual "max_throughput" {
      values = [200, 300, 400, 500, 600, 700, 800, 900, 1000]
      when   = { max_instances = [2, 3, 4, 5, 6, 7, 8, 9, 10] }
      why    = "`max_throughput` and `max_instances` can no longer both have a value. Delete `max_throughput`, since the other one took precedence."
    }
    # Not a `default`: the API may have stored another value, and a change replaces the connector.
    note "min_throughput" {
      unset   = true
      without = ["min_instances"]
      why     = "The provider no longer sends 200 by default. An existing connector stays as it is; set `min_instances` to size a new one."
    }
    note "max_throughput" {
      unset   = true
      without = ["max_instances"]
      why     = "The provider no longer sends 300 by default. An existing connector stays as it is; set `max_instances` to size a new one."
    }
  }

  resource "google_edgenetwork_network" "google_edgenetwork_subnet" {
    note "labels" {
      on  = "reference"
      why = "This now holds only the labels that the configuration sets. Read `effective_labels` for all of them."
    }
  }

  resource "google_network_connectivity_spoke" {
    manual "linked_router_appliance_instances.instances.ip_address" "linked_router_appliance_instances.instances.virtual_machine" {
      unset    = true
      why      = "From 6.14.0, every instance needs both `ip_address` and `virtual_machine`. Add what is missing."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_network_security_security_profile" {
    manual "threat_prevention_profile.severity_overrides" "threat_prevention_profile.threat_overrides" {
      written_as = "indexed"
      why        = "This is a set in later 6.x releases, so it has no order and takes no index. Pick an override with a `for` expression."
      evidence   = "https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/networksecurity/resource_network_security_security_profile.go"
    }
  }

  resource "google_network_services_gateway" {
    manual "type" {
      values   = ["TYPE_UNSPECIFIED"]
      why      = "Later 6.x releases refuse \"TYPE_UNSPECIFIED\". Choose \"OPEN_MESH\" or \"SECURE_WEB_GATEWAY\"."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/networkservices/resource_network_services_gateway.go"
    }
  }
}
