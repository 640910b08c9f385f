format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "two-owners" {
  resources = ["google_dns_record_set"]
  paths     = ["rrdatas"]
  why       = "A record set holds all the records of one name and type, so two blocks for it overwrite each other."
  advice    = "put all of the values in one record set"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/dns_record_set.html.markdown"

  other {
    resources = ["google_dns_record_set"]
    same      = ["project", "managed_zone", "name", "type"]
    differs   = ["rrdatas"]
  }
}
