output "shadowed" { value = "OpenTofu reads main.tofu in place of this file" }
