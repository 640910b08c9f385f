format  = 1
sources = ["vmware/vsphere", "hashicorp/vsphere"]

lookup "vsphere_virtual_machine" {
  moving   = ["id", "uuid"]
  why      = "It moves only when someone recreates the object, so only a plan reports it."
  known    = "read"
  evidence = "https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/data_source_vsphere_virtual_machine.go"
}

image {
  resources = ["vsphere_virtual_machine"]
  paths     = ["clone[0].template_uuid"]
  effect    = "replace"
  why       = "A clone cannot change its template."
  known     = "read"
  evidence  = "https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_virtual_machine.go"
  no_fix    = "the lookup moves only when someone recreates the object, which is often meant to replace the machines"
}
