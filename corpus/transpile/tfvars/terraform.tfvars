zones = ["b", "a"]
text  = <<-EOT
  Keep $${this} and %%{that}
EOT
sizes = { small = 1.50, "$${large}" = 4 * 1024 }
