resource "vault_mount" "kv" {
  path = "removal-quota"
  type = "kv"
}

resource "vault_quota_rate_limit" "kv" {
  name = "removal"
  path = "${vault_mount.kv.path}/"
  rate = 100
}
