format  = 1
sources = ["cloudflare/cloudflare"]

relation "two-owners" {
  resources = ["cloudflare_list"]
  paths     = ["items"]
  since     = "5.10.0"
  why       = "A list that sets `items` overwrites all of its items, also those of `cloudflare_list_item`."
  advice    = "make every item a resource of its own, or move them all into the list"
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/list.md"

  other {
    resources = ["cloudflare_list_item"]
    names_it  = "list_id"
  }
}

relation "two-owners" {
  resources = ["cloudflare_list"]
  paths     = ["item"]
  until     = "5.0.0"
  why       = "With any `item` block the list reads all of its items, and removes those of `cloudflare_list_item`."
  advice    = "make every item a resource of its own, or move them all into the list"
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/docs/resources/list.md"

  other {
    resources = ["cloudflare_list_item"]
    names_it  = "list_id"
  }
}

relation "two-owners" {
  resources = ["cloudflare_zone_setting"]
  paths     = ["value"]
  since     = "5.4.0"
  why       = "Two resources give one setting of a zone different values."
  advice    = "keep one resource for the setting"
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone_setting/resource.go"

  other {
    resources = ["cloudflare_zone_setting"]
    same      = ["zone_id", "setting_id"]
    differs   = ["value"]
  }
}

relation "two-owners" {
  resources = ["cloudflare_cloud_connector_rules"]
  paths     = ["rules"]
  since     = "5.8.2"
  why       = "A zone has one list of Cloud Connector rules, and each of these resources replaces it."
  advice    = "merge the rules into one resource"
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/cloud_connector_rules/resource.go"

  other {
    resources = ["cloudflare_cloud_connector_rules"]
    same      = ["zone_id"]
    differs   = ["rules[*].expression"]
  }
}

relation "two-owners" {
  resources = ["cloudflare_waiting_room_rules"]
  paths     = ["rules"]
  since     = "5.4.0"
  why       = "A waiting room has one list of rules, and each of these resources replaces it."
  advice    = "merge the rules into one resource"
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/waiting_room_rules/resource.go"

  other {
    resources = ["cloudflare_waiting_room_rules"]
    same      = ["waiting_room_id"]
    differs   = ["rules[*].expression"]
  }
}

relation "two-owners" {
  resources = ["cloudflare_email_routing_catch_all"]
  paths     = ["actions"]
  since     = "5.4.0"
  why       = "A zone has one catch-all rule for mail, and two resources send it to different addresses."
  advice    = "keep one catch-all for the zone"
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/email_routing_catch_all/resource.go"

  other {
    resources = ["cloudflare_email_routing_catch_all"]
    same      = ["zone_id"]
    differs   = ["actions[*].value[*]"]
  }
}

relation "deferred-read" {
  resources = ["cloudflare_dns_record", "cloudflare_record"]
  paths     = ["zone_id"]
  effect    = "replace"
  why       = "A record whose zone id is unknown in the plan is deleted and created again."
  advice    = "pass the zone's id in, or drop the `depends_on`"
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/dns_record/schema.go"
}
