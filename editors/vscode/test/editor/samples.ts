// A file with two findings and faults of layout, and what each action must make of it.

export const WRITTEN = `resource "xenorchestra_vm" "build" {
  network {
    mac_address="00-00-5E-00-53-AB"
  }
}

resource "xenorchestra_vm" "test" {
  network {
    mac_address="00-00-5E-00-53-CD"
  }
}

locals {
      size=1
}
`;

export const FIRST_FIXED = `resource "xenorchestra_vm" "build" {
  network {
    mac_address = "00:00:5e:00:53:ab"
  }
}

resource "xenorchestra_vm" "test" {
  network {
    mac_address="00-00-5E-00-53-CD"
  }
}

locals {
      size=1
}
`;

export const BOTH_FIXED = `resource "xenorchestra_vm" "build" {
  network {
    mac_address = "00:00:5e:00:53:ab"
  }
}

resource "xenorchestra_vm" "test" {
  network {
    mac_address = "00:00:5e:00:53:cd"
  }
}

locals {
      size=1
}
`;

export const LAID_OUT = `resource "xenorchestra_vm" "build" {
  network {
    mac_address = "00-00-5E-00-53-AB"
  }
}

resource "xenorchestra_vm" "test" {
  network {
    mac_address = "00-00-5E-00-53-CD"
  }
}

locals {
  size = 1
}
`;

export const FORMATTED = `resource "xenorchestra_vm" "build" {
  network {
    mac_address = "00:00:5e:00:53:ab"
  }
}

resource "xenorchestra_vm" "test" {
  network {
    mac_address = "00:00:5e:00:53:cd"
  }
}

locals {
  size = 1
}
`;
