locals {
  a = [for x in [1] : 1 if true]
}
