terraform {
  cloud {
    hostname     = "127.0.0.1"
    organization = "a-$${literal}"
    workspaces {
      tags = { team = "web" }
    }
  }
}
