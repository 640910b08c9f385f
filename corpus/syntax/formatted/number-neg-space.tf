locals {
  a = -1
}
