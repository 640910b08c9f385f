locals {
  a = 2 - 1
}
