# Old providers need the list gone, and for 1.5.0 that costs one update.
resource "opennebula_service_template" "noisy" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name       = "shop"
        deployment = "none"
        roles = [{
          name        = "web"
          vm_template = 4
          cardinality = 1
        }]
      }
    }
  })
}
