#!/usr/bin/env bash
# The second step of action.yml. The arguments are split at blanks, and no shell reads them.
set -euo pipefail
read -r -d '' -a arguments <<<"$INPUT_ARGS" || true
exec tfcanon "${arguments[@]}"
