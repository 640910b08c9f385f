locals {
  a = "a ${~1~} b %{~if true~} c %{~else~} d %{~endif~} e"
}
