#!/usr/bin/env bash
# Packs a program as a release has it.
#
#   packaging/archive.sh PROGRAM TAG TARGET FOLDER
set -euo pipefail
program=$1 name=tfcanon-$2-$3
mkdir -p "$4"
folder=$(cd "$4" && pwd)
checkout=$(cd "$(dirname "$0")/.." && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir "$stage/$name"
cp "$program" "$checkout/README.md" "$checkout/packaging/comment.sh" "$checkout"/LICENSE-* "$stage/$name"
cd "$stage"
case $name in
*-windows-*) 7z a "$folder/$name.zip" "$name" ;;
*) tar -czf "$folder/$name.tar.gz" "$name" ;;
esac
