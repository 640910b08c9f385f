format  = 1
sources = ["cloudflare/cloudflare", "terraform-providers/cloudflare"]

mended {
  resources = ["cloudflare_access_application"]
  paths     = ["session_duration"]
  until     = "3.30.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/2076"
}

mended {
  resources = ["cloudflare_account_token", "cloudflare_api_token"]
  paths     = ["policies"]
  until     = "5.13.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.13.0"
}

mended {
  resources = ["cloudflare_api_shield_operation"]
  paths     = ["endpoint"]
  until     = "4.51.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v4.51.0"
}

mended {
  resources = ["cloudflare_authenticated_origin_pulls_certificate"]
  paths     = ["certificate"]
  until     = "5.17.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.17.0"
}

mended {
  resources = ["cloudflare_client_certificate"]
  paths     = ["csr"]
  until     = "5.19.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.19.0"
}

mended {
  resources = ["cloudflare_custom_hostname"]
  paths     = ["ssl[*].settings[*].ciphers"]
  until     = "3.0.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/1188"
}

mended {
  resources = ["cloudflare_custom_origin_trust_store"]
  paths     = ["certificate"]
  until     = "5.19.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.19.0"
}

mended {
  resources = ["cloudflare_dlp_profile"]
  paths     = ["entry"]
  until     = "4.24.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/3090"
}

mended {
  resources = ["cloudflare_dns_record"]
  paths     = ["settings.ipv4_only", "settings.ipv6_only"]
  until     = "5.19.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.19.0"
}

mended {
  resources = ["cloudflare_fallback_domain"]
  paths     = ["domains"]
  until     = "3.22.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/1828"
}

mended {
  resources = ["cloudflare_hyperdrive_config"]
  paths     = ["mtls"]
  until     = "5.17.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.17.0"
}

mended {
  resources = ["cloudflare_load_balancer_pool"]
  paths     = ["origins"]
  until     = "5.18.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.18.0"
}

mended {
  resources = ["cloudflare_origin_ca_certificate"]
  paths     = ["requested_validity"]
  until     = "3.5.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/1289"
}

mended {
  resources = ["cloudflare_record"]
  paths     = ["value"]
  until     = "3.18.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/1713"
}

mended {
  resources = ["cloudflare_record"]
  paths     = ["content"]
  until     = "4.41.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/3888"
}

mended {
  resources = ["cloudflare_workers_script"]
  paths     = ["bindings"]
  until     = "5.8.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.8.0"
}

mended {
  resources = ["cloudflare_zero_trust_dex_test"]
  paths     = ["targeted"]
  until     = "5.13.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.13.0"
}

mended {
  resources = ["cloudflare_zero_trust_dlp_predefined_profile"]
  paths     = ["entries", "enabled_entries"]
  until     = "5.19.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.19.0"
}

mended {
  resources = ["cloudflare_zero_trust_gateway_policy"]
  paths     = ["filters"]
  until     = "5.19.0"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.19.0"
}
