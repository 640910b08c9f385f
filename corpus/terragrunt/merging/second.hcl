inputs = {
  text  = "second"
  list  = ["second"]
  typed = { nested = { list = [2] } }
}
