list = ["of the module"]
