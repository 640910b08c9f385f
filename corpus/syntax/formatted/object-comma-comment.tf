locals {
  a = {
    b = 1, # c
    c = 2 /* d */, /* e */
  }
}
