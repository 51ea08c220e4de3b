name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The packages run on systems at least as new as the one that builds them.
    container: debian:12
    timeout-minutes: 45
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v5
      - name: Install system packages
        run: |
          apt-get update
          cat packaging/linux/apt-*.txt packaging/windows/apt-build.txt |
            xargs apt-get install -y --no-install-recommends
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Test
        run: python3 packaging/dev.py test
      - name: Build
        run: |
          python3 packaging/build.py
          python3 packaging/build.py --windows
      - name: Validate
        run: packaging/linux/validate.sh
      - name: Install and play
        run: |
          apt-get install -y --no-install-recommends ./dist/*.deb
          xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/installed/smoke.py blackjack
      - uses: actions/upload-artifact@v5
        with:
          name: linux-and-windows
          path: dist/blackjack*

  windows:
    needs: linux
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The minor version in packaging/pins.toml, which tests/installed/windows.py needs.
          python-version: "3.11"
      - name: Test
        run: python packaging/dev.py test
      - uses: actions/download-artifact@v5
        with:
          name: linux-and-windows
          path: dist
      - name: Install, play and uninstall
        run: python tests/installed/windows.py (Get-Item dist\*-setup.exe).FullName

  macos:
    # The oldest that the app claims, in packaging/bundle/macos.py.
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Test
        run: python packaging/dev.py test
      - name: Build
        run: python packaging/build.py
      - name: Mount and start
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          python tests/installed/smoke_start.py "$RUNNER_TEMP/volume/Blackjack.app/Contents/MacOS/blackjack"
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: dist/blackjack*

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: test -f "blackjack-${GITHUB_REF_NAME#v}-windows-amd64-setup.exe"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum blackjack* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes blackjack* SHA256SUMS
