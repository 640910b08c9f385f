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
          name              = "web"
          template_id       = 4
          cardinality       = 1
          template_contents = { CPU = "2" }
          type              = "vm"
        }]
      }
    }
  })
}
