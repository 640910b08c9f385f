# A tag such as v0.1.0 makes a draft release with an archive for each platform, and their checksums.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/tfcanon${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
      - name: Try the program
        run: |
          test "$("$PROGRAM" --version)" = "tfcanon ${GITHUB_REF_NAME#v}"
          mkdir sample
          printf 'resource "xenorchestra_vm" "a" {\nnetwork {\nmac_address="00-00-5E-00-53-AB"\n}\n}\n' >sample/main.tf
          "$PROGRAM" fmt sample
          grep -F '    mac_address = "00:00:5e:00:53:ab"' sample/main.tf
      - name: Pack
        run: |
          name=tfcanon-$GITHUB_REF_NAME-$TARGET
          mkdir "$name" archives
          cp "$PROGRAM" README.md LICENSE-* "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$name.zip" "$name"
          else
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives/*

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tfcanon-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes tfcanon-* SHA256SUMS
