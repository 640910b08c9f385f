locals { n = "x" }
