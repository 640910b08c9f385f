locals {
  a = {
    # c
  }
}
