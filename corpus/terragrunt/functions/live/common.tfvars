text = "common"
unused = [1]
