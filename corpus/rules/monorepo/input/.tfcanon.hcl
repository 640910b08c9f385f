exclude     = ["vendor"]
ignore      = ["impure-value"]
fmt_applies = ["rotating-image"]
providers   = { vault = "5.9.0" }
