# Here the clock is no fallback, so it must be reported and ignored.
resource "terraform_data" "control" {
  input = timestamp()
}
