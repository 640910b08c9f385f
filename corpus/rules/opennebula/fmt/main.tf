terraform {
  required_providers {
    opennebula = {
      source  = "OpenNebula/opennebula"
      version = "1.2.2"
    }
  }
}

resource "opennebula_service_template" "shop" {
  name        = "shop"
  permissions = 640
  template = jsonencode({
    "TEMPLATE" = {
      "BODY" = {
        "name"        = "Shop 2.1"
        "deployment"  = "straight"
        "description" = ""
        "roles" = [
          {
            "name"                 = "router"
            "cardinality"          = 1
            "vm_template_contents" = "NIC=[NETWORK_ID=\"$Outside\"]\nPORT=\"$SHOP_PORT\"\n"
            "cooldown"             = 90, # seconds
          },
          {
            "name" = "web"
            "parents" : ["router"]
            "cardinality" = 2
            # Scaling is not set up yet.
            "min_vms" = 1
          },
        ]
        "networks"          = { "Outside" = "M|network|Outside||id:" }
        "custom_attrs"      = { "SHOP_PORT" = "O|number|Port <public>||443" }
        "ready_status_gate" = true
      }
    }
  })
}
