# azurerm 4: types that a minor release removed when Azure retired their service, and defaults that one brought in.
# The steps to 4.0.0 repeat the notes on defaults, since `~> 4.0` installs these releases too.

format  = 1
sources = ["hashicorp/azurerm"]

migration "4.10.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.10.0/internal/services/netapp/netapp_volume_resource.go"

  resource "azurerm_netapp_volume" {
    note "snapshot_directory_visible" {
      unset = true
      why   = "From 4.10.0, leaving this out means true. Earlier releases made such a volume with false, so write the live value."
    }
  }
}

migration "4.52.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/CHANGELOG.md"

  resource "azurerm_spatial_anchors_account" {
    manual {
      why = "Azure retired Spatial Anchors, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  data "azurerm_spatial_anchors_account" {
    manual {
      why = "Azure retired Spatial Anchors, and this data source is gone. Delete it."
    }
  }
}

migration "4.57.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/CHANGELOG.md"

  resource "azurerm_mobile_network" "azurerm_mobile_network_attached_data_network" "azurerm_mobile_network_data_network" {
    manual {
      why = "Azure retired Mobile Network, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_mobile_network_packet_core_control_plane" "azurerm_mobile_network_packet_core_data_plane" "azurerm_mobile_network_service" {
    manual {
      why = "Azure retired Mobile Network, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_mobile_network_sim" "azurerm_mobile_network_sim_group" "azurerm_mobile_network_sim_policy" "azurerm_mobile_network_site" {
    manual {
      why = "Azure retired Mobile Network, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  resource "azurerm_mobile_network_slice" {
    manual {
      why = "Azure retired Mobile Network, and this type is gone. Delete this block, and drop it from the state."
    }
  }

  data "azurerm_mobile_network" "azurerm_mobile_network_attached_data_network" "azurerm_mobile_network_data_network" {
    manual {
      why = "Azure retired Mobile Network, and this data source is gone. Delete it."
    }
  }

  data "azurerm_mobile_network_packet_core_control_plane" "azurerm_mobile_network_packet_core_data_plane" "azurerm_mobile_network_service" {
    manual {
      why = "Azure retired Mobile Network, and this data source is gone. Delete it."
    }
  }

  data "azurerm_mobile_network_sim" "azurerm_mobile_network_sim_group" "azurerm_mobile_network_sim_policy" "azurerm_mobile_network_site" {
    manual {
      why = "Azure retired Mobile Network, and this data source is gone. Delete it."
    }
  }

  data "azurerm_mobile_network_slice" {
    manual {
      why = "Azure retired Mobile Network, and this data source is gone. Delete it."
    }
  }
}

migration "4.68.0" {
  from     = "3.0.0"
  evidence = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.68.0/internal/services/iothub/iothub_resource.go"

  resource "azurerm_iothub" {
    note "min_tls_version" {
      unset = true
      why   = "From 4.68.0, leaving this out means `1.2`, which replaces a hub that reports no minimum. If yours has none, ignore changes to it."
    }
  }
}
