text = "a null input wins over this"
