variable "sites" {
  default = { docs = "private", www = "public-read" }
}

module "site" {
  source   = "./site"
  for_each = var.sites
  name     = each.key
  acl      = each.value
}

resource "aws_iam_policy" "read" {
  policy = jsonencode({
    Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = [for site in module.site : "${site.arn}/*"] }]
  })
}
