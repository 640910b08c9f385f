locals {
  a = [{ b = 1 }][*].b
}
