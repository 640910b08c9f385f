select = ["redundant-argument"]
