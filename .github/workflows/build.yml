name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux download needs the glibc that built it, here 2.35, or a later one.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-2025 }
          - { os: macos-15 }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      PYTHONUTF8: "1"
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends ca-certificates git
          git config --system --add safe.directory '*'
          # The runner's own Pythons need its newer glibc, so setup-python gets an empty cache.
          echo AGENT_TOOLSDIRECTORY=/opt/hostedtoolcache >>"$GITHUB_ENV"
      - uses: actions/checkout@v6
      - name: Install what Qt needs
        if: runner.os == 'Linux'
        run: .ci/install-packages
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/start.py check
        if: runner.os == 'Linux'
      - run: python packaging/start.py test
      - run: python packaging/start.py build
      - name: Use the download, a wheel and an install from git
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} python packaging/start.py verify
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: Refuse a tag that is not the version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import tracker; print(tracker.__version__)')"
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Fetch the source of Qt, which the LGPL has us offer beside the downloads
        working-directory: dist
        run: |
          qt=$(sed -n 's/^PySide6_Essentials==//p' ../packaging/constraints.txt)
          fetch() { curl --fail --location --retry 3 --remote-name "https://download.qt.io/$1"; }
          fetch "official_releases/QtForPython/pyside6/PySide6-$qt-src/pyside-setup-everywhere-src-$qt.tar.xz"
          for module in qtbase qtimageformats qtsvg qtwayland; do
            fetch "archive/qt/${qt%.*}/$qt/submodules/$module-everywhere-src-$qt.tar.xz"
          done
      - name: Write the checksums
        working-directory: dist
        run: sha256sum -- *.zip *.tar.xz >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
