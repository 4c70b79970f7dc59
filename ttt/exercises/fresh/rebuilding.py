"""Playing a legal game that ends with the marks that are wanted."""

from collections.abc import Collection, Mapping
from random import Random

from ttt.exercises.fresh.likeness import lines_in
from ttt.geometry import FREE, OPPONENT, marked
from ttt.ultimate import Game, Move


def game_with(
    grids: Mapping[str, str], *, exact: Collection[str], last: Move, lengths: range, random: Random
) -> Game | None:
    """One try at a game that has the marks in `grids`, ends with `last`, and is of such a length.

    Blocks that are not `exact` may get other marks too, if these change none of their lines.
    """
    return _Builder(grids, exact, last).play(lengths, random)


class _Builder:
    def __init__(self, grids: Mapping[str, str], exact: Collection[str], last: Move) -> None:
        self._grids, self._exact, self._last = dict(grids), exact, last
        self._last_player = grids[last.block][last.cell - 1]
        self._wanted = {
            f"{block}{cell}": sign
            for block, grid in grids.items()
            for cell, sign in enumerate(grid, start=1)
            if sign != FREE and f"{block}{cell}" != last
        }

    def play(self, lengths: range, random: Random) -> Game | None:
        game = Game()
        for length in range(1, lengths.stop):
            may_end = length in lengths and game.turn == self._last_player and not self._wanted
            if may_end and self._last in game.legal_moves():
                return game.play(self._last)
            moves = [m for m in game.legal_moves() if self._wanted.get(m) == game.turn]
            moves = moves or [m for m in game.legal_moves() if self._is_harmless(m, game.turn)]
            if not moves:
                return None
            move = max(moves, key=lambda m: self._promise(game, m) + random.random())
            self._wanted.pop(move, None)
            self._grids[move.block] = marked(self._grids[move.block], move.cell, game.turn)
            game = game.play(move)
        return None

    def _is_harmless(self, move: Move, player: str) -> bool:
        grid = self._grids[move.block]
        if move.block in self._exact or grid[move.cell - 1] != FREE:
            return False
        return lines_in(marked(grid, move.cell, player)) == lines_in(grid)

    def _promise(self, game: Game, move: Move) -> int:
        """2 if the opponent can then make a wanted mark, 1 if a harmless one, and otherwise 0."""
        opponent, replies = OPPONENT[game.turn], game.play(move).legal_moves()
        if any(self._wanted.get(reply) == opponent for reply in replies):
            return 2
        if opponent == self._last_player and self._last in replies and len(self._wanted) < 2:
            return 2
        return int(any(self._is_harmless(reply, opponent) for reply in replies))
