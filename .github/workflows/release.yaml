# A tag such as v0.2.0 makes a draft release, which a maintainer reads and then publishes.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archives:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: deploy/archive downloads
      - name: Check that the tag names this version
        run: test "$(target/release/dreadtable --version)" = "dreadtable ${GITHUB_REF_NAME#v}"
      - name: Build the image
        if: runner.os == 'Linux'
        run: |
          mkdir binary
          cp target/release/dreadtable /etc/ssl/certs/ca-certificates.crt binary
          image=dreadtable:${GITHUB_REF_NAME#v}
          docker build --file deploy/Containerfile --build-context binary=binary --tag "$image" .
          docker save "$image" | gzip >"downloads/dreadtable-${GITHUB_REF_NAME#v}-image-$(uname -m).tar.gz"
      - name: Pack the chart, the client and the Foundry module
        if: matrix.runner == 'ubuntu-24.04'
        run: deploy/packages target/release/dreadtable downloads "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: downloads

  release:
    needs: archives
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Write the checksums
        run: sums=$(sha256sum -- *) && echo "$sums" >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
