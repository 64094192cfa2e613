name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        tox_env: [test, py315] # test takes its Python from .python-version
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      UV_TORCH_BACKEND: cpu
      ALL_CHECKS: ${{ matrix.os == 'ubuntu-latest' && matrix.tox_env == 'test' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - if: env.ALL_CHECKS == 'true'
        run: .ci/run
      # napari needs a display and OpenGL, which the runners lack.
      - if: env.ALL_CHECKS == 'false' && runner.os != 'macOS'
        uses: pyvista/setup-headless-display-action@v4
        with:
          qt: true
      - if: env.ALL_CHECKS == 'false'
        run: |
          pip install tox
          tox -e ${{ matrix.tox_env }}
