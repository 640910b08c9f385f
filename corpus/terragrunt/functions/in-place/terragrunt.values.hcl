text = "from a stack"
