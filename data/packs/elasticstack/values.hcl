format  = 1
sources = ["elastic/elasticstack"]

model {
  rule      = "json-document"
  resources = ["elasticstack_elasticsearch_component_template"]
  paths     = ["template[*].settings"]
  why       = "Elasticsearch reads dotted keys back nested. Providers 0.15.0 to 0.16.2 do not forgive that once the state holds the nested form, as after an import."
  known     = "read"
  evidence  = "https://github.com/elastic/terraform-provider-elasticstack/issues/3897"
  stored    = ["nested-keys"]

  since "0.0.0" {
    same = ["nested-keys"]
  }

  since "0.15.0" {
    same   = []
    review = "one in-place update if the state holds the dotted keys, as it does for a template that 0.15.0 to 0.16.2 created"
  }

  since "0.16.3" {
    same = ["nested-keys"]
  }
}

shape "single-values" {
  object "**.field" {
    field "*" {
      stored = ["only-element"]
    }
  }
}

model {
  rule      = "json-document"
  resources = ["elasticstack_elasticsearch_security_role_mapping"]
  paths     = ["rules"]
  why       = "Providers 0.15.0 to 0.15.2 read a list of one value back as that value."
  known     = "read"
  evidence  = "https://github.com/elastic/terraform-provider-elasticstack/pull/3172"
  stored    = ["single-values"]

  since "0.0.0" {
    keeps_text = true
  }

  since "0.15.0" {
    keeps_text = false
  }

  # Semantic equality keeps the written text in the state, but plays no part in a plan.
  since "0.16.0" {
    keeps_text = true
  }
}
