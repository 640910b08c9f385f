locals {
  a = [for b in [1] : true ? b : b]
}
