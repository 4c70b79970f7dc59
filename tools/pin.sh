#!/usr/bin/env bash
# Writes the two pinned lists from pyproject.toml, for every platform. Needs uv.
# Versions already pinned stay, unless you pass --upgrade.
set -euo pipefail
cd "$(dirname "$0")/.."
# Jupyter asks for an optional grammar of addresses, and a parser for it, but uses neither. If they
# are installed, every program that reads a notebook spends over a second building that grammar.
unused=(--no-emit-package rfc3987-syntax --no-emit-package lark)
pin() {
  uv pip compile --quiet --universal --python-version 3.11 --no-annotate "${unused[@]}" \
    --custom-compile-command "bash tools/pin.sh" "$@"
}
pin pyproject.toml -o requirements.txt "$@"
pin --group test --group lint -c requirements.txt -o requirements-test.txt "$@"
