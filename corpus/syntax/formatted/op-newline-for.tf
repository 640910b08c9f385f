locals {
  a = { for x in [1] : x =>
    x
    + 1
    if true
  && true }
}
