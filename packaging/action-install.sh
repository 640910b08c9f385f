#!/usr/bin/env bash
# The first step of action.yml: downloads a release, checks it, and puts the program on the job's PATH.
set -euo pipefail

fail() {
  echo "::error title=tfcanon::$1"
  exit 2
}

case $RUNNER_OS-$RUNNER_ARCH in
Linux-X64) target=x86_64-unknown-linux-musl ;;
Linux-ARM64) target=aarch64-unknown-linux-musl ;;
macOS-X64) target=x86_64-apple-darwin ;;
macOS-ARM64) target=aarch64-apple-darwin ;;
Windows-X64) target=x86_64-pc-windows-msvc ;;
*) fail "there is no build for $RUNNER_OS on $RUNNER_ARCH" ;;
esac

# Without a version, the release is the one that this action came with, also where it is pinned to a commit.
tag=${INPUT_VERSION:-$(sed -n 's/^version = "\([^"]*\)".*/\1/p' "$GITHUB_ACTION_PATH/Cargo.toml" | head -n 1)}
tag=v${tag#v}
name=tfcanon-$tag-$target
archive=$name.$([ "$RUNNER_OS" = Windows ] && echo zip || echo tar.gz)
cd "$(mktemp -d "$RUNNER_TEMP/tfcanon.XXXXXX")"
for file in "$archive" SHA256SUMS; do
  curl -fsSL --retry 3 -o "$file" "$RELEASES/$tag/$file" || fail "$RELEASES/$tag/$file could not be downloaded"
done

expected=${INPUT_CHECKSUM:-$(awk -v file="$archive" '$2 == file { print $1 }' SHA256SUMS)}
actual=$(openssl dgst -sha256 -r "$archive")
[ "${actual%% *}" = "$expected" ] || fail "the checksum of $archive is not $expected"

if [ "$RUNNER_OS" = Windows ]; then
  7z x "$archive"
  cygpath -w "$PWD/$name" >>"$GITHUB_PATH"
else
  tar -xzf "$archive"
  echo "$PWD/$name" >>"$GITHUB_PATH"
fi
