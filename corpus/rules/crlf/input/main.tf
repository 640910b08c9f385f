data "aws_ami" "newest" {
  most_recent = true
}

resource "aws_instance" "noisy" {
  ami = data.aws_ami.newest.id
}

resource "vault_pki_secret_backend_role" "noisy" {
  ttl = "1h" # an hour
}

terraform {
  required_providers {
    opennebula = { source = "OpenNebula/opennebula", version = "1.3.1" }
  }
}

resource "opennebula_service_template" "noisy" {
  template = jsonencode({
    TEMPLATE = {
      BODY = {
        name = "shop"
        roles = [{
          name        = "web"
          vm_template = 4
          cardinality = 1
          parents     = []
        }]
      }
    }
  })
}

resource "aws_cognito_user_pool" "noisy" {
  schema {
    name                = "team"
    attribute_data_type = "String"
  }
}
