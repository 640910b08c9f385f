locals {
  a = [1
    + 2, true
    ? 1
  : 2]
}
