#!/usr/bin/env bash
# comment.sh NAME FILE: puts the Markdown in FILE on the pull or merge request that a pipeline runs for.
#
# It updates the comment that it made under that NAME before, and no other: one that starts with its marker, and whose
# author is the owner of the token. It needs curl and jq, and GITHUB_TOKEN on GitHub or GITLAB_TOKEN on GitLab.
set -euo pipefail
name=$1 file=$2
marker="<!-- tfcanon: $name -->"

if [ -n "${GITLAB_CI:-}" ]; then
  api=$CI_API_V4_URL header="PRIVATE-TOKEN: $GITLAB_TOKEN" author=.author.username update=PUT
  list=$api/projects/$CI_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/notes
  one=$list
else
  api=$GITHUB_API_URL header="Authorization: Bearer $GITHUB_TOKEN" author=.user.login update=PATCH
  list=$api/repos/$GITHUB_REPOSITORY/issues/$(jq -er .pull_request.number "$GITHUB_EVENT_PATH")/comments
  one=$api/repos/$GITHUB_REPOSITORY/issues/comments
fi

# The token goes by a file, since other processes can read arguments.
ask() {
  curl --fail --silent --show-error --header @<(echo "$header") --header 'Content-Type: application/json' "$@"
}

# The token of a GitHub workflow may not ask who it is.
me=$(ask "$api/user" 2>/dev/null | jq -r '.login // .username') || me='github-actions[bot]'

id='' page=1
while [ -z "$id" ]; do
  comments=$(ask "$list?per_page=100&page=$page")
  [ "$(jq length <<<"$comments")" -gt 0 ] || break
  id=$(jq -r --arg me "$me" --arg marker "$marker" \
    "first(.[] | select($author == \$me and (.body | startswith(\$marker))) | .id)" <<<"$comments")
  page=$((page + 1))
done

body=$(jq --null-input --arg marker "$marker" --rawfile text "$file" '{body: ($marker + "\n" + $text)}')
if [ -n "$id" ]; then
  ask --request "$update" --data-binary @- "$one/$id" <<<"$body" >/dev/null
else
  ask --request POST --data-binary @- "$list" <<<"$body" >/dev/null
fi
