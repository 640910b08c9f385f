variable "host" {}

locals {
  looped={ for key, value in { a = "hunter6secret" } : key => sensitive(value) }
  joined=sensitive(join("-", ["hunter7", var.host]))
  public="visible"
}

output "url" {
  sensitive = true
  value="postgres://app:hunter10secret@${var.host}/db"
}
