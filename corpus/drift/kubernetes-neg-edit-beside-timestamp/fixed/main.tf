resource "kubernetes_config_map_v1" "app" {
  metadata {
    name = "edit-beside-timestamp"
  }

  data = {
    built = timestamp()
    db    = "db-new.example.com"
  }

  lifecycle {
    ignore_changes = [data["built"]]
  }
}
