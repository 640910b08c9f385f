provider "example" { alias = "x" }
resource "example_thing" "a" { provider = example.x }
import {
  to       = example_thing.a
  provider = example.x
  identity = { name = "a" }
}
