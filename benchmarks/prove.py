"""`prove` on the widest strategy, beside a walk of the same games through OpenSpiel."""

import sys
import time
from collections.abc import Callable

import pyspiel

from ttt import classic

GAMES = 255_168
ROUNDS = 3
TARGET = 1.0


def with_open_spiel() -> int:
    def walk(state: pyspiel.State) -> int:
        if state.is_terminal():
            return 1
        games = 0
        for action in state.legal_actions():
            games += walk(state.child(action))
        return games

    return walk(pyspiel.load_game("tic_tac_toe").new_initial_state())


def seconds(count_games: Callable[[], int]) -> float:
    start = time.process_time()
    if (games := count_games()) != GAMES:
        sys.exit(f"counted {games} games, not {GAMES}")
    return time.process_time() - start


def main() -> int:
    runs: dict[str, Callable[[], int]] = {
        "OpenSpiel": with_open_spiel,
        "prove, as X": lambda: classic.prove(classic.any_cell, "X").games,
        "prove, as O": lambda: classic.prove(classic.any_cell, "O").games,
        "prove, answering with a list": lambda: (
            classic.prove(lambda game: list(game.legal_moves()), "X").games
        ),
    }
    rounds = [{name: seconds(run) for name, run in runs.items()} for _ in range(ROUNDS)]
    best = {name: min(times[name] for times in rounds) for name in runs}
    peer = best.pop("OpenSpiel")
    for name, ours in best.items():
        print(
            f"{name}: {ours:.2f} s; OpenSpiel {peer:.2f} s;"
            f" ratio {ours / peer:.2f}; target at most {TARGET}"
        )
    return int(max(best.values()) / peer > TARGET)


if __name__ == "__main__":
    sys.exit(main())
