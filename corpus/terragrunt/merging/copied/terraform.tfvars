text = "excluded"
