# This argument does replace the instance, so it must be reported.
resource "linode_instance" "control" {
  image = data.linode_images.newest.images[0].id
}
