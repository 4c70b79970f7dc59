"""Matches between searches, in Node and on a clock of CPU time, so a busy machine will do."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from _release import unpack_release

from ttt.ultimate import Game
from ttt.ultimate.matches import Match

ROOT = Path(__file__).parent.parent
SEARCH = ROOT / "frontend/src/search/moves.js"


@contextmanager
def released_search() -> Iterator[Path]:
    """The module that has the last release's search, from the repository's history."""
    with TemporaryDirectory() as folder:
        unpack_release(Path(folder), "ttt/widgets/src/search")
        Path(folder, "package.json").write_text('{"type": "module"}', "utf-8")
        yield Path(folder, "think.js")


def player(name: str, module: Path = SEARCH, **strength: Any) -> dict[str, Any]:
    """The strength is a `level` or a `budget`."""
    return {"name": name, "module": str(module), **strength}


def play(first: dict[str, Any], second: dict[str, Any], games: int) -> tuple[Match, str]:
    """How it went for the first player, and a line that says so. Python's rules judge the games."""
    asked = json.dumps({"players": [first, second], "games": games})
    command = ["node", str(ROOT / "benchmarks/_match.mjs"), asked]
    played = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    results = [Game.from_record(record).result for record in played["games"]]
    wins = sum(str(result) == "XO"[number % 2] for number, result in enumerate(results))
    draws = sum(str(result) == "draw" for result in results)
    match = Match(
        names=(first["name"], second["name"]),
        wins=wins,
        draws=draws,
        losses=games - wins - draws,
        different_games=len(set(played["games"])),
    )
    seconds = " and ".join(f"{time / 1000:.1f}" for time in played["milliseconds"])
    return match, f"{' '.join(repr(match).splitlines())} CPU seconds: {seconds}."
