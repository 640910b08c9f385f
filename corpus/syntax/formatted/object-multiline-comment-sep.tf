locals {
  a = {
    b = 1 /* x
 y */
    c = 2
  }
}
