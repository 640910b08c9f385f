# google 6 to 7: machines, Kubernetes and networks.

format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

migration "7.0.0" {
  from     = "6.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/guides/version_7_upgrade.html.markdown"

  # The API now chooses `type`, `mode` and `interface`. They are computed, so existing templates keep theirs, and writing
  # one that differs would replace the template. Only scratch disks are matched to the configuration by one of them.
  resource "google_compute_instance_template" "google_compute_region_instance_template" {
    note "disk.interface" {
      unset    = true
      when     = { type = ["SCRATCH"] }
      why      = "The provider no longer assumes \"SCSI\" for a scratch disk. Write the interface that the disk has."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.0.0/google/services/compute/resource_compute_instance_template.go"
    }
  }

  resource "google_container_cluster" "google_container_node_pool" {
    note "node_config.kubelet_config.cpu_cfs_quota" {
      unset    = true
      why      = "A `kubelet_config` without this meant false, and from 7.6.0 new nodes get true, which enforces CPU limits. Set the value that you want."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_container_cluster" {
    note "node_pool.node_config.kubelet_config.cpu_cfs_quota" {
      unset    = true
      why      = "A `kubelet_config` without this meant false, and from 7.6.0 new nodes get true, which enforces CPU limits. Set the value that you want."
      evidence = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/CHANGELOG.md"
    }
  }

  resource "google_gke_hub_feature_membership" {
    remove "configmanagement.binauthz" {}
  }

  resource "google_compute_packet_mirroring" {
    manual "mirrored_resources.instances" "mirrored_resources.subnetworks" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Pick an element with a `for` expression."
    }
  }

  resource "google_compute_router" {
    manual "bgp.advertised_ip_ranges" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Pick a range with a `for` expression."
    }
  }

  data "google_compute_router" {
    manual "bgp.advertised_ip_ranges" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Pick a range with a `for` expression."
    }
  }

  resource "google_compute_router_peer" {
    manual "advertised_ip_ranges" {
      written_as = "indexed"
      why        = "This is now a set, so it has no order and takes no index. Pick a range with a `for` expression."
      evidence   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_router_peer.go"
    }
  }

  resource "google_compute_subnetwork" {
    remove "enable_flow_logs" {
      only_if = [false]
      why     = "Flow logs are now on exactly where there is a `log_config` block. Write one where this was true, and delete this."
    }
  }

  resource "google_network_services_lb_traffic_extension" {
    manual "load_balancing_scheme" {
      unset = true
      why   = "This is now required. Set it to the scheme of the forwarding rules, \"INTERNAL_MANAGED\" or \"EXTERNAL_MANAGED\"."
    }
  }
}
