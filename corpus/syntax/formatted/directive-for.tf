locals {
  a = "%{for k, v in [1]}${v}%{endfor}"
}
