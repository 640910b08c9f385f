locals { a = [
  1
] }
