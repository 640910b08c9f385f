locals {
  a = <<-EOT
    %{if true}
    b
    %{endif}
  EOT
}
