tags = { Expires = "2030" }
