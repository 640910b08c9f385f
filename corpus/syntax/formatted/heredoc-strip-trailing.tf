locals {
  a = <<EOT
a

  ${~1~}

  b
EOT
}
