# These build tfcanon from source. docs/pipelines.md has the same hooks from a wheel.
# Each hook is one run over all files: tfcanon has its own threads, and a fix may span several files.
- id: tfcanon-fmt
  name: tfcanon fmt
  description: Lay out Terraform files, and apply the safe fixes
  entry: tfcanon fmt
  language: rust
  files: \.(tf|tofu|tfvars|(tftest|tofutest|tfmock|tfquery)\.hcl)$
  exclude: (^|/)\.terraform/
  require_serial: true

- id: tfcanon-check
  name: tfcanon check
  description: Report what will keep a plan from being empty
  entry: tfcanon check
  language: rust
  files: \.(tf|tofu|tfvars)$
  exclude: (^|/)\.terraform/
  require_serial: true
