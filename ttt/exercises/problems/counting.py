"""Counting problems. Each count is made by brute force and checked against the solution."""

from collections import Counter
from itertools import combinations

from ttt import classic
from ttt.comparison import ways_to_play
from ttt.drawing import Scene, scoreboard_scene
from ttt.exercises.kinds.positions import unlit
from ttt.exercises.kinds.typed import Illustration
from ttt.exercises.problems.claims import Facts, claim
from ttt.geometry import (
    CORNERS,
    DIAGONALS,
    LINES,
    PLACES,
    ROWS,
    SIDES,
    SYMMETRIES,
    place_of,
    winning_line,
)
from ttt.ultimate import Game, trick

_A_SHORTEST_GAME = "A6 F4 D3 C1 A3 C4 D9 I4 D6 F7 G5 E1 A9 I7 G2 B7 G8"


def two_moves() -> Facts:
    replies = Counter(len(Game(move).legal_moves()) for move in Game().legal_moves())
    claim(replies == {9: 72, 8: 9}, "nine first moves leave eight replies, and the rest nine")
    return {"answer": ways_to_play(Game(), 2), "all_nine": 81 * 9, "unsent": 81 * 80}


def first_moves() -> Facts:
    families = sorted({min(m.turned(one) for one in SYMMETRIES) for m in Game().legal_moves()})
    by_block = Counter(place_of(move.block) for move in families)
    corner, side = (sum(by_block[place] for place in kind) for kind in (CORNERS, SIDES))
    claim(set(by_block) == {1, 2, 5}, "blocks A, B and E stand for all")
    claim(corner == side == 3 + 6 // 2, "a mirror keeps three cells and pairs off the other six")
    shown: Scene = {"tones": dict.fromkeys(families, "good")}
    return {
        "answer": len(families),
        "centre": by_block[5],
        "corner": corner,
        "side": side,
        "apart": 3 * 3,
        "draw": lambda: Illustration("ultimate", {}, shown),
    }


def quick_wins() -> Facts:
    games = [classic.Game()]
    for _ in range(4):
        games = [game.play(move) for game in games for move in game.legal_moves()]
    answer = sum(len(classic.win(game)) for game in games)
    claim(answer == len(LINES) * 6 * (6 * 5), "there are 8 × 6 × 30 such games")
    return {"answer": answer, "only_x": len(LINES) * 6, "positions": len(LINES) * (6 * 5 // 2)}


def _without_line(owned: int) -> list[str]:
    chosen = combinations(PLACES, owned)
    grids = ("".join("X" if place in some else "." for place in PLACES) for some in chosen)
    return [grid for grid in grids if not winning_line(grid)]


def six_blocks() -> Facts:
    grids = _without_line(6)
    gaps = {tuple(place for place in PLACES if grid[place - 1] != "X") for grid in grids}
    claim(gaps == set(DIAGONALS), "the other three blocks are a diagonal")
    return {
        "answer": len(grids),
        "straight_only": 3 * 2 * 1,
        "draw": lambda: Illustration("scoreboard", {}, scoreboard_scene(grids[0])),
    }


def seven_blocks() -> Facts:
    claim(not _without_line(7), "seven blocks always hold a line")
    whole_rows = (any(set(row) <= set(some) for row in ROWS) for some in combinations(PLACES, 7))
    claim(all(whole_rows), "that line can be a row")
    return {}


def shortest_game() -> Facts:
    game, marks = Game(_A_SHORTEST_GAME), 3 * 3
    claim(game.result == "X" and len(game.moves) == 2 * marks - 1, "X wins with nine marks")
    return {
        "answer": len(game.moves),
        "marks": marks,
        "both": 2 * marks,
        "game": game.record,
        "draw": lambda: Illustration("ultimate", {}, unlit(game)),
    }


def trick_broken() -> Facts:
    """The earliest move at which O can break the trick, with the book's rules."""
    *moves, closing, reply = trick.quickest_break().moves
    claim(Game([*moves, closing]).owner("E") == "O", "O breaks the trick by winning block E")
    own = len(moves[1::2]) + 1
    line = " ".join([*moves, closing])
    return {
        "answer": len(moves) + 1,
        "own": own,
        "later": len(moves) + 2,
        "line": line,
        "reply": reply,
    }
