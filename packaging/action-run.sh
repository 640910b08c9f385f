#!/usr/bin/env bash
# The second step of action.yml. The arguments are split at blanks, and no shell reads them.
set -euo pipefail
read -r -d '' -a arguments <<<"$INPUT_ARGS" || true
status=0
if [ -z "${INPUT_COMMENT:-}" ]; then
  tfcanon "${arguments[@]}" || status=$?
else
  report=$(mktemp "$RUNNER_TEMP/tfcanon-XXXXXX")
  tfcanon "${arguments[@]}" >"$report" || status=$?
  # What an earlier run posted must not pass for the result of this one.
  [ -s "$report" ] || echo "tfcanon failed. The log of the job says why." >"$report"
  cat "$report" >>"$GITHUB_STEP_SUMMARY"
  # The token of a pull request from a fork may not write.
  bash "$(dirname "$0")/comment.sh" "$INPUT_COMMENT" "$report" ||
    echo "::warning title=tfcanon::The comment could not be posted. The summary of this job has it."
fi
if [ "$status" -eq 3 ] && [ "${INPUT_REPORT_ONLY:-}" = true ]; then
  exit 0
fi
exit "$status"
