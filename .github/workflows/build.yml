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
        # A download runs on the release that built it and on later ones, so these are old.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install what Qt needs
        if: runner.os == 'Linux'
        run: sudo .ci/install-packages
      - run: python packaging/start.py check
        if: runner.os == 'Linux'
      - run: python packaging/start.py test
      - run: python packaging/start.py build
      - name: Use the download, a wheel and an install from git
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} python packaging/start.py verify
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Refuse a tag that is not the version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import tracker; print(tracker.__version__)')"
      - uses: actions/download-artifact@v5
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
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
