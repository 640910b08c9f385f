locals {
  a = timestamp(/* c */)
}
