servers = { opennebula = "7.0.0" }
