locals {
  a = "%{if true &&
  true}a%{endif}"
}
