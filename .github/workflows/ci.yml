name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # The checks install these by themselves only as root, and a runner is not.
      - run: sudo apt-get update && sudo apt-get install -y gjs libjavascriptcoregtk-bin postgresql webkit2gtk-driver xvfb
      - run: bash .ci/run
