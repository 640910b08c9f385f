format  = 1
sources = ["hashicorp/aws"]

relation "autoscaled" {
  resources = ["aws_batch_compute_environment"]
  paths     = ["compute_resources[0].desired_vcpus"]
  when      = { "compute_resources[0].type" = "EC2|SPOT" }
  why       = "Batch moves `desired_vcpus` with the length of its queues, and refuses to lower it on request."
  advice    = "leave `desired_vcpus` out, or ignore changes to it"
  known     = "read"
  evidence  = "https://github.com/opensupplyhub/open-apparel-registry/issues/2043"
}
