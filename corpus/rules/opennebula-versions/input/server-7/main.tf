terraform {
  required_providers {
    opennebula = { source = "OpenNebula/opennebula", version = "1.5.0" }
  }
}

resource "opennebula_service_template" "noisy" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name       = "shop"
        deployment = "none"
        roles = [{
          name                 = "web"
          vm_template          = 4
          cardinality          = 1
          vm_template_contents = "CPU=\"2\""
        }]
      }
    }
  })
}
