provider "cloud" {
  login {}
}
