locals {
  a = { b = 1 } /* c */.b
}
