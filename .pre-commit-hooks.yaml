# These build tfcanon from source. docs/pipelines.md has the same hooks from a wheel.
# Each hook is one run over all files: tfcanon has its own threads, and a fix may span several files.
- id: tfcanon-fmt
  name: tfcanon fmt
  description: Lay out Terraform and Terragrunt files, and apply the safe fixes
  entry: tfcanon fmt --skip-other-hcl
  language: rust
  files: \.(tf|tofu|tfvars|hcl)$
  exclude: (^|/)\.(terraform|terragrunt-cache)/
  require_serial: true

- id: tfcanon-check
  name: tfcanon check
  description: Report what will keep a plan from being empty
  entry: tfcanon check --skip-other-hcl
  language: rust
  files: \.(tf|tofu|tfvars|hcl)$
  exclude: (^|/)\.(terraform|terragrunt-cache)/
  require_serial: true
