locals {
  a = ({
    b  = 1
    -1 = 2
  })
}
