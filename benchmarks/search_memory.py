"""How much a page's resident memory grows once its worker has started and filled its tree."""

import sys

from _engines import shipped
from _verdict import judged

from ttt.ultimate import Game

TARGET_MEGABYTES = 64
SIMULATIONS = 2_000_000  # several times what fills the tree, and what level 4 runs
GAME = Game.from_record("C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7 E5")


def main() -> int:
    with shipped() as engine:
        before, after = engine.megabytes(), {}
        engine.ask("reply", Game(), level=4)
        after["a move at level 4"] = engine.megabytes()
        engine.ask("search", Game(), budget={"simulations": SIMULATIONS})
        after[f"{SIMULATIONS:,} simulations"] = engine.megabytes()
        engine.ask("review", GAME, sides=[0, 1])
        after["a review"] = engine.megabytes()
    growth = "; ".join(f"after {work} {size - before:.0f} MB" for work, size in after.items())
    figures = f"memory added: {growth}; target under {TARGET_MEGABYTES} MB"
    return int(not judged(figures, max(after.values()) - before < TARGET_MEGABYTES))


if __name__ == "__main__":
    sys.exit(main())
