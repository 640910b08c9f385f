locals {
  a = <<x
${join("", [for x in [1] :
  x
])}
x
}
