terraform {
  required_providers {
    opennebula = { source = "OpenNebula/opennebula", version = "1.5.0" }
  }
}

resource "opennebula_service_template" "quiet" {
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
          parents     = []
        }]
      }
    }
  })
}

resource "opennebula_service_template" "noisy_quoted" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name       = "shop"
        deployment = "none"
        roles = [{
          name        = "web"
          vm_template = "4"
          cardinality = 1
        }]
      }
    }
  })
}

resource "opennebula_service_template" "noisy_octal" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name       = "shop"
        deployment = "none"
        roles = [{
          name        = "web"
          vm_template = 4
          cardinality = "010"
        }]
      }
    }
  })
}

resource "opennebula_service_template" "noisy_by_server" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name       = "shop"
        deployment = "none"
        roles = [{
          name        = "web"
          vm_template = 4
        }]
      }
    }
  })
}
