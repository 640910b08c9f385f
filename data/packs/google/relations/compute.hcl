format  = 1
sources = ["hashicorp/google", "hashicorp/google-beta"]

relation "two-owners" {
  resources = ["google_compute_instance"]
  paths     = ["attached_disk"]
  state     = "any"
  why       = "An instance detaches every disk that its own `attached_disk` blocks do not list."
  advice    = "ignore changes to `attached_disk`, or attach all disks inline"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_attached_disk.html.markdown"

  other {
    resources = ["google_compute_attached_disk"]
    names_it  = "instance"
    by        = ["name"]
    same      = ["project", "zone"]
  }
}

relation "two-owners" {
  resources = ["google_compute_instance"]
  paths     = ["resource_policies"]
  state     = "omitted"
  why       = "An instance with no `resource_policies` removes the schedule that an attachment adds."
  advice    = "ignore changes to `resource_policies`, or list the policy here"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_resource_policy_attachment.html.markdown"

  other {
    resources = ["google_compute_resource_policy_attachment"]
    names_it  = "instance"
    by        = ["name"]
    same      = ["project", "zone"]
  }
}

relation "autoscaled" {
  resources = ["google_compute_instance_group_manager"]
  paths     = ["target_size"]
  why       = "An autoscaler resizes this zonal group, and each apply sets the stated size again."
  advice    = "remove `target_size`, or ignore changes to it"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_instance_group_manager.html.markdown"

  other {
    resources = ["google_compute_autoscaler"]
    names_it  = "target"
    unless    = { "autoscaling_policy[0].mode" = "OFF" }
  }
}

relation "autoscaled" {
  resources = ["google_compute_region_instance_group_manager"]
  paths     = ["target_size"]
  why       = "An autoscaler resizes this regional group, and each apply sets the stated size again."
  advice    = "remove `target_size`, or ignore changes to it"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_region_instance_group_manager.html.markdown"

  other {
    resources = ["google_compute_region_autoscaler"]
    names_it  = "target"
    unless    = { "autoscaling_policy[0].mode" = "OFF" }
  }
}

relation "two-owners" {
  resources = ["google_compute_instance_group"]
  paths     = ["instances"]
  why       = "A group that lists `instances` drops the one that a membership adds."
  advice    = "list every instance here, or use memberships only"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_instance_group_membership.html.markdown"

  other {
    resources = ["google_compute_instance_group_membership"]
    names_it  = "instance_group"
    differs   = { instances = "instance" }
  }
}

relation "two-owners" {
  resources = ["google_compute_instance_group", "google_compute_instance_group_manager"]
  paths     = ["named_port"]
  state     = "any"
  why       = "A group owns all of its named ports, and removes one that is added from outside it."
  advice    = "move the port into a `named_port` block of the group"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/compute/resource_compute_instance_group.go"

  other {
    resources = ["google_compute_instance_group_named_port"]
    names_it  = "group"
    differs   = { "named_port[*].name" = "name" }
  }
}

relation "two-owners" {
  resources = ["google_compute_project_metadata"]
  paths     = ["metadata"]
  why       = "This resource owns all of a project's metadata, and deletes the key that an item sets."
  advice    = "move the key into `metadata`, or use items only"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_project_metadata.html.markdown"

  other {
    resources = ["google_compute_project_metadata_item"]
    same      = ["project"]
  }
}
