terraform {
  required_providers {
    opennebula = {
      source  = "OpenNebula/opennebula"
      version = "1.2.2"
    }
  }
}

resource "opennebula_service_template" "shop" {
  permissions = 640
  name        = "shop"
  template    = <<-JSON
    {
      "TEMPLATE": {
        "BODY": {
          "deployment": "straight",
          "name": "Shop 2.1",
          "ready_status_gate": true,
          "custom_attrs": { "SHOP_PORT": "O|number|Port <public>||443" },
          "networks": { "Outside": "M|network|Outside||id:" },
          "roles": [
            {
              "name": "router",
              "cardinality": 1,
              "vm_template_contents": "NIC=[NETWORK_ID=\"$Outside\"]\nPORT=\"$SHOP_PORT\"\n",
              "cooldown": 90
            },
            { "name": "web", "parents": ["router"], "cardinality": 2, "min_vms": 1 }
          ]
        }
      }
    }
  JSON
}
