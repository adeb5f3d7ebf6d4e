name: Test and package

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
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    env:
      PYTHONUTF8: "1"
      IS_RELEASE: ${{ github.ref_type == 'tag' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python run.py test

      - name: Get NSIS
        if: env.IS_RELEASE == 'true' && runner.os == 'Windows'
        run: choco install nsis --no-progress
      - name: Build the installer
        if: env.IS_RELEASE == 'true'
        run: python run.py package

      - name: Install and self-test on Linux
        if: env.IS_RELEASE == 'true' && runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          xvfb-run tablee self-test
      - name: Install and self-test on Windows
        if: env.IS_RELEASE == 'true' && runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait -FilePath (Get-Item dist/*.exe).FullName -ArgumentList /S
          & "$env:LOCALAPPDATA/Programs/Tablee/tablee-console.exe" self-test
      - name: Mount and self-test on macOS
        if: env.IS_RELEASE == 'true' && runner.os == 'macOS'
        run: |
          hdiutil attach -mountpoint "$RUNNER_TEMP/volume" dist/*.dmg
          "$RUNNER_TEMP"/volume/*.app/Contents/MacOS/tablee self-test

      - uses: actions/upload-artifact@v4
        if: env.IS_RELEASE == 'true'
        with:
          name: tablee-${{ runner.os }}
          path: dist/
