format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "two-owners" {
  resources = ["google_storage_bucket_acl"]
  paths     = ["role_entity"]
  why       = "`role_entity` is a bucket's whole ACL, so it removes the entry that an access control adds."
  advice    = "list the entry in `role_entity`, or use access controls only"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/storage_bucket_acl.html.markdown"

  other {
    resources = ["google_storage_bucket_access_control"]
    same      = ["bucket"]
  }
}

relation "two-owners" {
  resources = ["google_storage_default_object_acl"]
  paths     = ["role_entity"]
  why       = "`role_entity` is the whole default ACL for a bucket's objects, so it removes the entry that an access control adds."
  advice    = "list the entry in `role_entity`, or use access controls only"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/storage_default_object_acl.html.markdown"

  other {
    resources = ["google_storage_default_object_access_control"]
    same      = ["bucket"]
  }
}

relation "two-owners" {
  resources = ["google_storage_object_acl"]
  paths     = ["role_entity"]
  why       = "`role_entity` is an object's whole ACL, so it removes the entry that an access control adds."
  advice    = "list the entry in `role_entity`, or use access controls only"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/storage_object_acl.html.markdown"

  other {
    resources = ["google_storage_object_access_control"]
    same      = ["bucket", "object"]
  }
}
