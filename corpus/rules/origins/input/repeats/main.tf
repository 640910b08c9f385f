locals {
  roles = {
    batch  = { ttl = "72h" }
    legacy = { ttl = "86400" }
  }
  ttls = ["1h", "2h"]
  macs = ["00-00-5E-00-53-01", "00:00:5e:00:53:02"]
}

resource "vault_pki_secret_backend_role" "noisy_each" {
  for_each = local.roles
  name     = each.key
  ttl      = each.value.ttl
}

resource "vault_pki_secret_backend_role" "noisy_count" {
  count = 2
  ttl   = local.ttls[count.index]
}

# The value is the instance's key too, so an edit would replace it.
resource "vault_pki_secret_backend_role" "noisy_key" {
  for_each = toset(["1h"])
  ttl      = each.value
}

resource "xenorchestra_vm" "noisy" {
  dynamic "network" {
    for_each = local.macs
    content {
      mac_address = network.value
    }
  }
}
