"""Problems about best play: working backwards, faulty proofs, stealing, and pairing cells."""

from collections.abc import Iterator
from functools import cache

from ttt import classic
from ttt.exercises.kinds.classic.lines import FLAWED
from ttt.exercises.kinds.classic.positions import with_threats
from ttt.exercises.kinds.typed import Illustration
from ttt.exercises.problems.claims import Facts, claim
from ttt.exercises.problems.pictures import pairs_scene, tree_scene
from ttt.geometry import CENTRE, OPPONENT, Mark, Result, free_places, marked, outcome, winning_line
from ttt.ultimate import Game

_LEAVES = [3, 5, 9, 2, 6, 1, 4, 7]
_SPARE_MOVE_WANTED = "E5 E1 A3 C5"
_SCORES = {Result.X: 1, Result.DRAW: 0, Result.O: -1}


def tree() -> Facts:
    levels = [_LEAVES]
    for choose in (max, min, max):
        below = levels[0]
        levels.insert(0, [choose(below[at : at + 2]) for at in range(0, len(below), 2)])
    [[answer], [left, right], last_moves, _] = levels
    claim(right > left and max(_LEAVES) in _LEAVES[:4], "X goes right, away from the top prize")
    return {
        "answer": answer,
        "left": left,
        "right": right,
        "last_moves": ", ".join(map(str, last_moves)),
        "prize": max(_LEAVES),
        "kind_o": max(last_moves[2:]),
        "draw": lambda: Illustration(
            "picture", tree_scene(levels, solved=False), tree_scene(levels, solved=True)
        ),
    }


def gap() -> Facts:
    game = next(_forks_against_priorities(classic.Game().play(CENTRE)))
    first, second = classic.threats(game, Mark.X)
    claim(game.play(first).play(second).result == "X", "X wins though O blocks")
    return {
        "game": game.record,
        "first": first,
        "second": second,
        "draw": lambda: Illustration("classic", {}, with_threats(game, "good")),
    }


def _forks_against_priorities(game: classic.Game) -> Iterator[classic.Game]:
    """Games of five moves in which O has kept both priority rules, and faces two threats."""
    if len(game.moves) < 5:
        forced = classic.win(game) or classic.block(game) if game.turn == Mark.O else ()
        for move in forced or game.legal_moves():
            yield from _forks_against_priorities(game.play(move))
    elif len(classic.threats(game, Mark.X)) == 2 and not game.result and not classic.win(game):
        yield game


def twins() -> Facts:
    def by_numbers(game: classic.Game) -> int:
        return FLAWED["centre-and-corners"](game)[0]

    losses = [classic.prove(by_numbers, "O", side).losses for side in ("2", "4")]
    claim(not any(losses), "the strategy never loses after 2 or 4")
    claim(not classic.prove(by_numbers, "O").answers_twins_alike, "it tells twins apart")
    game = classic.Game("8 5 1")
    slip = by_numbers(game)
    claim(by_numbers(classic.Game("2 5 7")) == 1, "in the flipped game it takes 1, the twin of 7")
    claim(classic.solve(game.play(7)).value < 1, "cell 7 would save O")
    claim(classic.solve(game.play(slip)).value == 1, "the cell that the strategy takes loses")
    return {"slip": slip}


def stealing() -> Facts:
    @cache
    def value(grid: str, turn: Mark) -> int:
        if result := outcome(grid):
            return _SCORES[result]
        values = [value(marked(grid, place, turn), OPPONENT[turn]) for place in free_places(grid)]
        return max(values) if turn == Mark.X else min(values)

    going_on = [grid for grid in classic.positions(up_to_symmetry=True) if not outcome(grid)]
    never_hurts = (
        value(marked(grid, place, Mark.X), turn) >= value(grid, turn)
        for grid in going_on
        for place in free_places(grid)
        for turn in Mark
    )
    claim(all(never_hurts), "an extra X never hurts X")
    claim(classic.solve(classic.Game()).value >= 0, "O cannot force a win")
    return {}


def stealing_fails() -> Facts:
    game = Game(_SPARE_MOVE_WANTED)
    spare = game.moves[0]
    sent_to = [game.play(move).forced_block for move in game.legal_moves()]
    claim((game.turn, game.forced_block) == ("X", spare.block), "X is back in the first block")
    claim(None not in sent_to and spare.points_at not in sent_to, "every cell sends O elsewhere")
    return {"game": game.record, "spare": str(spare), "block": spare.points_at, "n": len(sent_to)}


def pairing() -> Facts:
    lines, pairs = _lines(5), _pairs(5)
    cells = [cell for pair in pairs for cell in pair]
    claim(len(set(cells)) == 2 * len(lines) == 5 * 5 - 1, "the pairs cover all cells but one")
    claim(all(any(set(pair) <= set(line) for pair in pairs) for line in lines), "each has a pair")
    return {
        "lines": len(lines),
        "draw": lambda: Illustration("picture", pairs_scene(5, pairs), pairs_scene(5, pairs)),
    }


def no_pairing() -> Facts:
    lines = _lines(4)
    claim(all(len({*a} & {*b}) < 2 for a in lines for b in lines if a != b), "no pair serves two")
    claim(2 * len(lines) > 4 * 4 and not _pairs(4), "the board is too small")
    return {"answer": 2 * len(lines), "lines": len(lines), "straight_only": 2 * (len(lines) - 2)}


def line_loses() -> Facts:
    def is_safe(grid: str) -> bool:
        """Whether X, answering opposite each move of O's, is never the first to make a line."""
        for place in free_places(grid):
            theirs, opposite = marked(grid, place, Mark.O), 10 - place
            if winning_line(theirs):
                continue
            ours = marked(theirs, opposite, Mark.X)
            if opposite not in free_places(theirs) or winning_line(ours) or not is_safe(ours):
                return False
        return True

    claim(is_safe(classic.Game().play(CENTRE).grid), "X never loses by answering opposite O")
    return {}


def _lines(size: int) -> list[range]:
    """The diagonals, rows and columns of a square whose cells are numbered from 0."""
    area = size * size
    rows = [range(start, start + size) for start in range(0, area, size)]
    columns = [range(start, area, size) for start in range(size)]
    return [range(0, area, size + 1), range(size - 1, area - 1, size - 1), *rows, *columns]


def _pairs(size: int) -> list[list[int]]:
    """Two cells of its own for each line, by augmenting paths. Nothing, if that is impossible."""
    lines, line_of = _lines(size), dict[int, int]()

    def give_cell(line: int, tried: set[int]) -> bool:
        for cell in lines[line]:
            if cell not in tried and line_of.get(cell) != line:
                tried.add(cell)
                if cell not in line_of or give_cell(line_of[cell], tried):
                    line_of[cell] = line
                    return True
        return False

    if not all(give_cell(line, set()) for line in range(len(lines)) for _ in range(2)):
        return []
    return sorted([cell for cell in line if line_of.get(cell) == n] for n, line in enumerate(lines))
