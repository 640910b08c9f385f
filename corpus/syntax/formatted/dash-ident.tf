locals {
  a-b- = 1
  _c   = local.a-b-
}
