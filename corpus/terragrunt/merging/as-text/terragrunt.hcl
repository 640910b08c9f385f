terraform {
  source = "../echo"
}

inputs = {
  text  = { b = [1, true], a = "<x>" }
  list  = "[\"from\", 1]"
  typed = { template = "$${kept}", set = toset(["b", "a"]) }
}
