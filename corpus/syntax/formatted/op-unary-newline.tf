locals {
  a = (!
  true)
}
