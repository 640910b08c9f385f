format  = 1
sources = ["cloudflare/cloudflare", "terraform-providers/cloudflare"]

# Only CNAME records: in a TXT record the dot is data, and the other types are not confirmed.
model {
  rule      = "value-spelling"
  resources = ["cloudflare_dns_record"]
  paths     = ["content"]
  when      = { type = "CNAME" }
  why       = "Cloudflare drops the final dot of a CNAME target, and the provider compares it as text."
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/7286"
  stored    = ["no-final-dot"]

  # The resource came with this version.
  since "5.0.0" {}
}

model {
  rule      = "value-spelling"
  resources = ["cloudflare_record"]
  paths     = ["value"]
  when      = { type = "CNAME" }
  why       = "Cloudflare drops the final dot of a CNAME target, which the provider forgives only from 3.18.0."
  known     = "read"
  evidence  = "https://github.com/cloudflare/terraform-provider-cloudflare/issues/7286"
  stored    = ["no-final-dot"]

  since "0.0.0" {}

  since "3.18.0" {
    same = ["no-final-dot"]
  }

  since "5.0.0" {
    absent = true
  }
}
