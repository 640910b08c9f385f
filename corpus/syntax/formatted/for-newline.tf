locals {
  a = [
    # c
    for
    x
    in
    [1]
    :
    x
  ]
}
