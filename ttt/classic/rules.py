"""The rules of classic tic-tac-toe: take turns, X first, and three in a line win."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ttt.classic import picture
from ttt.classic.notation import cell_of, find_moves
from ttt.drawing import Scene, standalone_svg
from ttt.errors import IllegalMoveError
from ttt.geometry import (
    EMPTY_GRID,
    FREE,
    Line,
    Mark,
    Result,
    Symmetry,
    free_places,
    marked,
    outcome,
    winning_line,
)
from ttt.locale import Message, message
from ttt.records import replay


class Position(NamedTuple):
    """The marks on the board and all that follows from them, whatever order they came in."""

    grid: str
    turn: Mark
    result: Result | None
    legal: tuple[int, ...]
    after: dict[int, "Position"]


@cache
def position(grid: str) -> Position:
    """The rules, worked out once for each of the few thousand positions."""
    turn = Mark.X if grid.count("X") == grid.count("O") else Mark.O
    result = outcome(grid)
    legal = () if result else free_places(grid)
    after = {cell: position(marked(grid, cell, turn)) for cell in legal}
    return Position(grid, turn, result, legal, after)


class Game:
    """A game so far. It never changes: `play` gives a new one.

    >>> Game().play(5).play(2) == Game("5 2")
    True
    """

    __slots__ = ("_moves", "_position")

    def __init__(self, record: str | Sequence[int] = "") -> None:
        self._moves: tuple[int, ...] = ()
        self._position = position(EMPTY_GRID)
        if record != "":
            played = Game.from_record(record)
            self._moves, self._position = played._moves, played._position

    @classmethod
    def from_record(cls, record: str | Sequence[int]) -> "Game":
        """The game after the moves in a record such as "5 1", or in a list."""
        return replay(cls(), record, find_moves, example="5 1")

    def play(self, move: int | str) -> "Game":
        """The game after one more move. A move that breaks a rule raises `IllegalMoveError`."""
        cell = cell_of(move)
        if cell not in self._position.after:
            rule, why = self.objections(cell)[0]
            raise IllegalMoveError(str(why), rule)
        return game_at(self._position.after[cell], (*self._moves, cell))

    def legal_moves(self) -> tuple[int, ...]:
        """Every free cell, from 1 to 9. There are none once the game is over."""
        return self._position.legal

    def objections(self, move: int | str) -> list[tuple[int | None, Message]]:
        """Why a move would be refused. As in Ultimate, a move after the end breaks rule 5."""
        cell = cell_of(move)
        if self.result:
            return [(5, message("classic.over"))]
        return [(None, message("classic.taken", cell=cell))] if self.mark_at(cell) else []

    @property
    def turn(self) -> Mark:
        """Who moves next."""
        return self._position.turn

    @property
    def result(self) -> Result | None:
        """ "X", "O" or "draw" once the game is over; until then, `None`."""
        return self._position.result

    @property
    def moves(self) -> tuple[int, ...]:
        """The moves so far."""
        return self._moves

    @property
    def record(self) -> str:
        """The moves so far, written down: "5 1"."""
        return " ".join(map(str, self._moves))

    @property
    def grid(self) -> str:
        """Cells 1 to 9 as nine characters: "X", "O", or "." if free."""
        return self._position.grid

    @property
    def winning_line(self) -> Line | None:
        """The three cells that won the game, if it is won."""
        return winning_line(self.grid)

    def mark_at(self, cell: int | str) -> Mark | None:
        """The mark in a cell, if there is one."""
        sign = self.grid[cell_of(cell) - 1]
        return None if sign == FREE else Mark(sign)

    def turned(self, symmetry: Symmetry) -> "Game":
        """The same game on a board that is turned or mirrored."""
        return Game.from_record(" ".join(str(symmetry[cell - 1]) for cell in self._moves))

    def scene(self) -> Scene:
        """What a picture of this position shows."""
        return picture.scene(self)

    def __eq__(self, other: object) -> bool:
        return self._moves == other._moves if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._moves)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # Pickling the position would bring along every position that can follow it.
        return Game.from_record, (self.record,)

    def __repr__(self) -> str:
        return f"Game.from_record({self.record!r})" if self._moves else "Game()"

    def __str__(self) -> str:
        return picture.text(self)

    def _repr_svg_(self) -> str:
        return standalone_svg("classic", self.scene())


def game_at(reached: Position, moves: tuple[int, ...]) -> Game:
    """The game whose moves are already known to lead to this position."""
    game = object.__new__(Game)
    game._moves, game._position = moves, reached
    return game


def as_game(game: Game | str) -> Game:
    """A game, given as itself or as its record."""
    return game if isinstance(game, Game) else Game.from_record(game)
