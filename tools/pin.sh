#!/usr/bin/env bash
# Writes the two pinned lists from pyproject.toml, for every platform. Needs uv.
# Versions already pinned stay, unless you pass --upgrade.
set -euo pipefail
cd "$(dirname "$0")/.."
pin() {
  uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
    --custom-compile-command "bash tools/pin.sh" "$@"
}
pin pyproject.toml -o requirements.txt "$@"
pin --group test --group lint -c requirements.txt -o requirements-test.txt "$@"
