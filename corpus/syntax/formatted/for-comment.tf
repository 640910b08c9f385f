locals {
  a = [/* a */ for /* b */ k /* c */, /* d */ v /* e */ in /* f */ [1] /* g */ : /* h */ v /* i */ if /* j */ true /* k */]
}
