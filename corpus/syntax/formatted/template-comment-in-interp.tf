locals {
  a = "a${1 /* c */}${ # d
  2}"
}
