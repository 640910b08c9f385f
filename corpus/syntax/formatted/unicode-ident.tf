locals {
  größe = 1
  名前    = 2
  éx    = 3
}
