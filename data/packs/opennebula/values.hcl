format  = 1
sources = ["OpenNebula/opennebula", "terraform-providers/opennebula"]

# The founding cases: their fixes were held against the code of provider and server.
keep_levels = true

# opennebula_service.extra_template is not here and must not be: it is never read back,
# and up to 1.4.0 any change to its text replaces the running service.

model {
  rule      = "json-document"
  resources = ["opennebula_service_template"]
  paths     = ["template"]
  why       = "The provider compares the template with what OneFlow stored, which has defaults added and, up to provider 1.4.1, empty and unknown fields dropped."
  known     = "source"
  evidence  = "https://github.com/OpenNebula/terraform-provider-opennebula/issues/468"

  equivalent = ["without-empties"]

  since "0.4.1" {
    stored        = ["goca", "goca-empties", "goca-request"]
    read          = ["goca", "goca-empties", "body-only"]
    same          = ["goca"]
    effect        = "replace"
    usual_servers = ["6.8.0"]
    advice        = "upgrade the provider: 1.4.1 sends `cardinality = 0`, and 1.5.0 sends the template as written and works with OpenNebula 7"
  }

  since "1.4.0" {
    same = ["goca", "goca-empties"]
  }

  since "1.4.1" {
    stored        = ["goca", "goca-empties", "goca-request", "goca-cardinality"]
    read          = ["goca", "goca-empties", "goca-cardinality", "body-only"]
    effect        = "update"
    usual_servers = ["6.10.0"]
    advice        = "upgrade the provider to 1.5.0, which sends the template as written and works with OpenNebula 7"
  }

  since "1.5.0" {
    stored        = ["body-only", "registration-time"]
    read          = []
    same          = ["body-only", "registration-time", "empty-description"]
    usual_servers = ["6.8.0", "6.10.0", "7.0.0"]
    advice        = "write the value that you mean in the form that the server stores"
  }

  server "6.0.0" {
    stored = ["cardinality-one", "flow-6", "flow"]
  }

  server "6.10.0" {
    stored = ["flow-6", "flow"]
  }

  server "7.0.0" {
    stored = ["flow-7", "flow"]
  }
}

model {
  rule      = "mac-address"
  resources = ["opennebula_virtual_machine"]
  paths     = ["nic[*].mac"]
  why       = "OpenNebula stores MAC addresses in lower case with colons, and a NIC spelled otherwise no longer matches its configuration."
  known     = "source"
  evidence  = "https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_virtual_machine.go"
  stored    = ["mac-lower"]

  since "1.5.0" {}
}

# Up to 1.4.1 the template passes through a Go struct, which knows only these keys
# and does not tell a zero value from an absent one.
shape "goca" {
  object "" {
    ignore_case = true
    other_keys  = "ignore"
    field "TEMPLATE" {
      type    = "object"
      default = {}
    }
    field "ID" "UID" "GID" {
      type = "string"
      drop = [null, "0"]
    }
    field "NAME" "UNAME" "GNAME" {
      type = "string"
      drop = [null, ""]
    }
    field "PERMISSIONS" {
      type = "object"
      drop = [null]
    }
  }

  object "TEMPLATE" {
    ignore_case = true
    other_keys  = "ignore"
    field "BODY" {
      type    = "object"
      default = {}
    }
  }

  object "TEMPLATE.BODY" {
    ignore_case = true
    other_keys  = "drop"
    field "name" "deployment" "description" {
      type = "string"
      drop = [null, ""]
    }
    field "roles" {
      type = "objects"
      drop = [null]
    }
    field "networks" "custom_attrs" {
      type = "string-map"
      drop = [null]
    }
    field "ready_status_gate" {
      type = "boolean"
      drop = [null, false]
    }
    field "registration_time" {
      drop = "always"
    }
  }

  object "TEMPLATE.BODY.roles[*]" {
    ignore_case = true
    other_keys  = "drop"
    field "name" "shutdown_action" "vm_template_contents" {
      type = "string"
      drop = [null, ""]
    }
    field "vm_template" {
      type    = "integer"
      default = 0
    }
    field "cardinality" "cooldown" {
      type = "integer"
      drop = [null, 0]
      lost = "the provider does not send a zero, so the server's default applies"
    }
    field "min_vms" "max_vms" {
      type = "integer"
      drop = [null, 0]
    }
    field "parents" {
      type = "strings"
      drop = [null]
    }
    field "elasticity_policies" "scheduled_policies" {
      type = "objects"
      drop = [null]
    }
  }

  object "TEMPLATE.BODY.roles[*].elasticity_policies[*]" {
    ignore_case = true
    other_keys  = "drop"
    field "type" "expression" {
      type = "string"
      drop = [null, ""]
    }
    field "adjust" "min_adjust_step" "period_number" "period" {
      type = "integer"
      drop = [null, 0]
    }
    field "cooldown" {
      type = "integer"
      drop = [null, 0]
      lost = "the provider does not send a zero, so the role's cooldown applies"
    }
  }

  object "TEMPLATE.BODY.roles[*].scheduled_policies[*]" {
    ignore_case = true
    other_keys  = "drop"
    field "type" "start_time" "recurrence" {
      type = "string"
      drop = [null, ""]
    }
    field "adjust" "min_adjust_step" {
      type = "integer"
      drop = [null, 0]
    }
  }
}

# Encoding the struct leaves out empty collections too.
shape "goca-empties" {
  object "" {
    field "NAME" "UNAME" "GNAME" {
      drop = "always"
    }
  }

  object "TEMPLATE.BODY" "TEMPLATE.BODY.roles[*]" {
    field "*" {
      drop = [[], {}]
    }
  }
}

shape "goca-request" {
  object "" {
    other_keys = "ignore"
    field "TEMPLATE" {}
  }

  object "TEMPLATE.BODY" {
    field "name" {
      required = true
    }
  }
}

shape "goca-cardinality" {
  object "TEMPLATE.BODY.roles[*]" {
    field "cardinality" {
      default = 0
    }
  }
}

shape "body-only" {
  object "" {
    other_keys = "ignore"
    field "TEMPLATE" {
      required = true
      type     = "object"
    }
  }

  object "TEMPLATE" {
    other_keys = "ignore"
    field "BODY" {
      required = true
      type     = "object"
    }
  }
}

shape "registration-time" {
  object "TEMPLATE.BODY" {
    field "registration_time" {
      drop = "always"
      lost = "the server sets its own, and while this key is here it drops every later update of the template without an error"
    }
  }
}

shape "empty-description" {
  object "TEMPLATE.BODY" {
    field "description" {
      drop = [""]
    }
  }
}

# OneFlow treats these as it treats an absent key.
shape "without-empties" {
  object "TEMPLATE.BODY" "TEMPLATE.BODY.roles[*]" {
    field "*" {
      drop = [null, [], {}]
    }
  }
}

shape "cardinality-one" {
  object "TEMPLATE.BODY.roles[*]" {
    field "cardinality" {
      default = 1
    }
  }
}

shape "flow-6" {
  object "TEMPLATE.BODY.roles[*]" {
    field "vm_template" {
      required = true
      stored   = ["ruby-integer"]
      type     = "integer"
    }
    field "vm_template_contents" {
      type = "string"
    }
  }

  object "TEMPLATE.BODY" "TEMPLATE.BODY.roles[*]" {
    field "custom_attrs" "custom_attrs_values" {
      type = "object"
    }
  }
}

shape "flow-7" {
  object "TEMPLATE" {
    field "BODY" {
      stored = ["oneflow-7-layout"]
    }
  }

  object "TEMPLATE.BODY.roles[*]" {
    field "type" {
      required = true
      one_of   = ["vm", "vr"]
    }
    field "template_id" {
      required = true
      stored   = ["ruby-integer"]
      type     = "integer"
    }
    field "template_contents" {
      type = "object"
    }
  }

  object "TEMPLATE.BODY" "TEMPLATE.BODY.roles[*]" {
    field "user_inputs" "user_inputs_values" {
      type = "object"
    }
  }
}

# What every version of OneFlow does.
shape "flow" {
  object "TEMPLATE.BODY" {
    field "name" {
      required = true
      type     = "string"
    }
    field "deployment" {
      default = "none"
      one_of  = ["none", "straight"]
    }
    field "description" {
      default = ""
      type    = "string"
    }
    field "shutdown_action" {
      one_of = ["terminate", "terminate-hard", "shutdown", "shutdown-hard"]
    }
    field "roles" {
      required = true
      type     = "objects"
      unique   = "name"
    }
    field "ready_status_gate" "automatic_deletion" "on_hold" {
      type = "boolean"
    }
    field "networks" {
      type = "object"
    }
    field "networks_values" {
      type = "objects"
    }
  }

  object "TEMPLATE.BODY.roles[*]" {
    field "name" {
      required = true
      type     = "string"
      pattern  = "[A-Za-z0-9_]+"
    }
    field "cardinality" {
      default = 0
      stored  = ["ruby-integer"]
      type    = "integer"
      minimum = 0
    }
    field "parents" {
      type = "strings"
    }
    field "on_hold" {
      type = "boolean"
    }
  }

  # A virtual router has none of these, and keeps them unchecked.
  object "TEMPLATE.BODY.roles[*]" {
    unless = { type = "vr" }
    field "shutdown_action" {
      one_of = ["terminate", "terminate-hard", "shutdown", "shutdown-hard"]
    }
    field "min_vms" "max_vms" "cooldown" {
      stored  = ["ruby-integer"]
      type    = "integer"
      minimum = 0
    }
    field "cardinality" {
      at_least = "min_vms"
      at_most  = "max_vms"
    }
    field "elasticity_policies" "scheduled_policies" {
      type  = "objects"
      needs = ["min_vms", "max_vms"]
    }
  }

  object "TEMPLATE.BODY.roles[*].elasticity_policies[*]" "TEMPLATE.BODY.roles[*].scheduled_policies[*]" {
    field "type" {
      required = true
      one_of   = ["CHANGE", "CARDINALITY", "PERCENTAGE_CHANGE"]
    }
    field "adjust" {
      required = true
      stored   = ["ruby-integer"]
      type     = "integer"
    }
    field "min_adjust_step" {
      stored  = ["ruby-integer"]
      type    = "integer"
      minimum = 1
    }
  }

  object "TEMPLATE.BODY.roles[*].elasticity_policies[*]" {
    field "expression" {
      required = true
      type     = "string"
      pattern  = ".+"
    }
    field "period_number" "period" "cooldown" {
      stored  = ["ruby-integer"]
      type    = "integer"
      minimum = 0
    }
  }

  object "TEMPLATE.BODY.roles[*].scheduled_policies[*]" {
    field "start_time" {
      type   = "string"
      either = "recurrence"
    }
    field "recurrence" {
      type = "string"
    }
  }
}
