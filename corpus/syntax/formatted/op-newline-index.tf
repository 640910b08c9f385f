locals {
  a = [1][0
  + 0]
}
