# Builds the downloads, tries each program on its own system, and attaches them to a tag's release.
# Run by hand, it does all but the attaching.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - run: make web
      - run: .venv/bin/python -m tools.dist site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the C library that built it, or a later one. Pi OS 12 has this one.
          - { runner: ubuntu-24.04, container: "python:3.13-bookworm" }
          - { runner: ubuntu-24.04-arm, container: "python:3.13-bookworm" }
          - { runner: windows-latest, also: "python-sat>=1.9.dev21,<2" }
          - { runner: windows-11-arm }
          - { runner: macos-15-intel }
          - { runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Give Linux a screen
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends xvfb xauth libxcursor1 libxi6 libxrandr2 libxss1
          echo "ON_A_SCREEN=xvfb-run" >> "$GITHUB_ENV"
      - run: python -m pip install ".[dist]" ${ALSO:+"$ALSO"}
        env:
          ALSO: ${{ matrix.also }}
      - run: python -m tools.dist program
      - name: Smoke test
        run: |
          shopt -s nullglob
          ${ON_A_SCREEN:+"$ON_A_SCREEN"} python -m tests.dist.smoke dist/*.zip dist/*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/

  release:
    if: github.ref_type == 'tag'
    needs: [site, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads, their licences and their checksums
        run: |
          (cd dist && sha256sum -- * > ../SHA256SUMS)
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file "tools/dist/START HERE.txt"
          gh release upload "$GITHUB_REF_NAME" --clobber dist/* LICENSE SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
