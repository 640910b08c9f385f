text = "hidden"
