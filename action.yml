name: tfcanon
description: Installs tfcanon and reports what will keep a Terraform plan from being empty

inputs:
  args:
    description: The command to run, split at blanks. Empty only installs the program
    default: check --format github
  comment:
    description: A name. With one, what the command prints goes on the pull request, in the one comment that has this name
  report-only:
    description: With true, exit status 3 does not fail the step
    default: "false"
  token:
    description: For the comment. It needs to write pull requests
    default: ${{ github.token }}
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
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_REPORT_ONLY: ${{ inputs.report-only }}
        GITHUB_TOKEN: ${{ inputs.comment != '' && inputs.token || '' }}
