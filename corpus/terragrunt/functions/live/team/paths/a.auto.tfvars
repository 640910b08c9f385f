list = ["of the unit"]
