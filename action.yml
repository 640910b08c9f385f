name: tfcanon
description: Installs tfcanon and reports what will keep a Terraform plan from being empty

inputs:
  args:
    description: The command to run, split at blanks. Empty only installs the program
    default: check --format github
  working-directory:
    description: Where to run it
    default: .
  version:
    description: The release to install. By default, that of this action
  checksum:
    description: The SHA-256 that the archive must have. By default, the one that the release lists
  releases:
    description: The address below which each release has a folder, for a mirror

runs:
  using: composite
  steps:
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action-install.sh"
      env:
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_CHECKSUM: ${{ inputs.checksum }}
        RELEASES: ${{ inputs.releases || format('{0}/{1}/releases/download', github.server_url, github.action_repository) }}
    - if: inputs.args != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/packaging/action-run.sh"
      env:
        INPUT_ARGS: ${{ inputs.args }}
