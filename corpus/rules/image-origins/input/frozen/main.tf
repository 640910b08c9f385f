module "g" {
  source = "../modules/other-root-pins"
  ami    = "ami-1"
}
