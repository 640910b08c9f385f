from_file = "1800"
