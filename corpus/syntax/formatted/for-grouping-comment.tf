locals {
  a = { for x in [1] : "k" => x... # c
  }
}
