locals {
  a = max(1
    + 2, true
    ? 1
  : 2)
}
