format  = 1
sources = ["hashicorp/random"]

relation "deferred-read" {
  resources = [
    "random_id",
    "random_bytes",
    "random_integer",
    "random_password",
    "random_pet",
    "random_shuffle",
    "random_string",
    "random_uuid",
    "random_uuid4",
    "random_uuid7",
  ]
  paths    = ["keepers"]
  effect   = "replace"
  why      = "A keeper that is unknown in the plan draws a new random value, and all that is built from it changes too."
  advice   = "pass the value in, or drop the `depends_on`"
  known    = "read"
  evidence = "https://github.com/hashicorp/terraform-provider-random/blob/ad788e233bb42be5ecad3ba8f43de0d9d9dc7185/docs/index.md"
}
