"""Places in the checkout that tests read."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
FORMATS = ROOT / "tests" / "formats"
OWN = ROOT / "tests" / "assign" / "own.toml"  # a teacher's own exercises
