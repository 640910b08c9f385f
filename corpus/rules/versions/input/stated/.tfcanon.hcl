providers = { vault = "5.9.0" }
