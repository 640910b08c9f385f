data "azurerm_platform_image" "newest" {
  sku = "12"
}

data "azurerm_platform_image" "pinned" {
  version = "1.0.0"
}

resource "azurerm_linux_virtual_machine" "noisy_platform_image_version" {
  source_image_reference {
    version = data.azurerm_platform_image.newest.version
  }

  lifecycle {
    ignore_changes = [source_image_reference[0].version]
  }
}

resource "azurerm_linux_virtual_machine" "quiet_platform_image_pinned" {
  source_image_reference {
    version = data.azurerm_platform_image.pinned.version
  }
}

data "azurerm_shared_image_version" "newest" {
  name = "latest"
}

data "azurerm_shared_image_version" "pinned" {
  name = "1.0.0"
}

resource "azurerm_windows_virtual_machine" "noisy_shared_image_version_source_image_id" {
  source_image_id = data.azurerm_shared_image_version.newest.id

  lifecycle {
    ignore_changes = [source_image_id]
  }
}

resource "azurerm_managed_disk" "noisy_shared_image_version_gallery_image_reference_id" {
  gallery_image_reference_id = data.azurerm_shared_image_version.newest.id

  lifecycle {
    ignore_changes = [gallery_image_reference_id]
  }
}

resource "azurerm_windows_virtual_machine" "quiet_shared_image_version_pinned" {
  source_image_id = data.azurerm_shared_image_version.pinned.id
}

resource "azurerm_managed_disk" "quiet_shared_image_version_gallery_image_reference_id" {
  gallery_image_reference_id = "image-1"
}
