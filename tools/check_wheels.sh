#!/usr/bin/env bash
# A dry run of installing requirements.txt from wheels alone, on each computer that a school may have.
set -euo pipefail
cd "$(dirname "$0")/.."
nowhere=$(mktemp -d)
trap 'rm -r "$nowhere"' EXIT
for platform in {x86_64,aarch64}-{pc-windows-msvc,apple-darwin}; do
  for python in 3.11 3.12 3.13 3.14 3.15; do
    # No release of PyYAML has a wheel for this pair.
    [ "$platform $python" = "aarch64-pc-windows-msvc 3.11" ] && continue
    echo "$platform, Python $python"
    uv pip install --quiet --dry-run --only-binary :all: --target "$nowhere" \
      --python-platform "$platform" --python-version "$python" -r requirements.txt
  done
done
