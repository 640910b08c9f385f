from_file = "30m"
