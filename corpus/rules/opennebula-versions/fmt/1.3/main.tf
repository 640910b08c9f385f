terraform {
  required_providers {
    opennebula = { source = "OpenNebula/opennebula", version = "1.3.1" }
  }
}

resource "opennebula_service_template" "noisy_default" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name = "shop"
        roles = [{
          name        = "web"
          vm_template = 4
          cardinality = 1
        }]
        deployment = "none"
      }
    }
  })
}

# The server stores 1, and writing that would hide the loss.
resource "opennebula_service_template" "noisy_zero" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name       = "shop"
        deployment = "none"
        roles = [{
          name        = "web"
          vm_template = 4
          cardinality = 0
        }]
      }
    }
  })
}

resource "opennebula_service_template" "noisy_dropped" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name       = "shop"
        deployment = "none"
        roles = [{
          name        = "web"
          vm_template = 4
          cardinality = 1
          on_hold     = true
        }]
      }
    }
  })
}

resource "opennebula_service_template" "noisy_rejected" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name       = "shop"
        deployment = "parallel"
        roles = [{
          name        = "web"
          vm_template = 4
          cardinality = 1
        }]
      }
    }
  })
}

# Any change of this text replaces the running service.
resource "opennebula_service" "quiet" {
  extra_template = jsonencode({ roles = [{ name = "web", parents = [], cardinality = "2" }] })
}
