locals {
  a = <<-EOT
    a
    %{for x in [1, 2]~}
    b${x}
    %{endfor~}
    c
  EOT
}
