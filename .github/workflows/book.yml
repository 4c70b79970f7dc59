# Checks every change, and publishes the default branch to GitHub Pages.
# In a fork, enable Actions and choose Settings > Pages > Source: GitHub Actions.
name: Book

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04 # later releases give WebKit's driver another name
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: frontend/package-lock.json
      # The runner has Firefox and geckodriver already. It is not root, so .ci/run cannot add these.
      - run: sudo apt-get update -q && sudo apt-get install -qy webkit2gtk-driver xvfb
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  # Follows the README on the computers that schools have, in a folder with a Cyrillic name.
  # This job does not hold up publishing.
  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, python: "3.11" }
          - { os: windows-11-arm, python: "3.13" }
          - { os: macos-15-intel, python: "3.11" }
          - { os: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
        working-directory: Иван
    steps:
      - uses: actions/checkout@v5
        with:
          path: Иван
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py build site
        env:
          PIP_ONLY_BINARY: ":all:"
      - run: python run.py assign rules example --count 10 --out 7b
      - run: python run.py grade tests/formats/assignment-1.json tests/formats/hand-in-1.txt --out results.csv
      - run: python run.py test --quick

  publish:
    needs: check
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
