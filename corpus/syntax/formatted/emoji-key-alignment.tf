locals {
  a = {
    "👨‍👩‍👧"   = 1
    "abc" = 2
  }
}
