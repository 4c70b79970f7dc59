"""The five rules of Ultimate tic-tac-toe. Look for "Rule 1" to "Rule 5" below."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ttt.drawing import Scene, standalone_svg
from ttt.errors import IllegalMoveError
from ttt.geometry import (
    BLOCKS,
    DRAWN,
    EMPTY_GRID,
    FREE,
    OPPONENT,
    Mark,
    Result,
    Symmetry,
    block_at,
    marked,
    outcome,
    place_of,
    winning_line,
)
from ttt.locale import Message, listed, message
from ttt.ultimate import picture
from ttt.ultimate.block import EMPTY_BLOCK
from ttt.ultimate.notation import MOVES, Move, block_named
from ttt.ultimate.reading import read_record

History: TypeAlias = "tuple[History, Move] | None"
"""The earlier moves and the last one. Adding a move to it copies nothing."""


class Game:
    """A game so far. It never changes: `play` gives a new one.

    `Game()` is the empty board, and `Game("E3 C5")` is short for `Game.from_record("E3 C5")`.
    """

    __slots__ = ("_blocks", "_history", "_legal", "_result", "_scoreboard", "_turn")

    def __init__(self, record: str | Sequence[str] = "") -> None:
        self._history: History = None
        self._blocks = dict.fromkeys(BLOCKS, EMPTY_BLOCK)
        self._scoreboard = EMPTY_GRID
        self._result: Result | None = None
        # Rule 1: X opens, in any cell of any block.
        self._turn = Mark.X
        self._legal = tuple(MOVES.values())
        if record != "":
            played = Game.from_record(record)
            for name in Game.__slots__:
                setattr(self, name, getattr(played, name))

    @classmethod
    def from_record(cls, record: str | Sequence[str]) -> "Game":
        """The game after the moves in a record such as "E3 C5", or in a list."""
        return read_record(cls(), record)

    def play(self, move: Move | str) -> "Game":
        """The game after one more move. A move that breaks a rule raises `IllegalMoveError`."""
        if type(move) is not Move:
            move = Move(move)
        if move not in self._legal:
            rule, why = self.objections(move)[0]
            raise IllegalMoveError(str(why), rule)

        game, player = object.__new__(Game), self._turn
        game._history = self._history, move
        game._turn = OPPONENT[player]
        game._blocks = blocks = self._blocks.copy()
        blocks[move.block] = block = blocks[move.block].marked(move.cell, player)
        game._scoreboard, game._result = self._scoreboard, None

        # Rule 3: three in a line win the block. A full block with no line counts for nobody.
        if block.owner:
            sign = DRAWN if block.owner is Result.DRAW else block.owner
            game._scoreboard = marked(self._scoreboard, place_of(move.block), sign)
            # Rule 5: three won blocks in a line win the game. With no line and no open block
            # left, it is drawn.
            game._result = outcome(game._scoreboard)
            if game._result:
                game._legal = ()
                return game

        # Rule 2: the cell's place names the block where the opponent must answer.
        target = move.points_at
        legal = blocks[target].moves_in[target]
        if not legal:
            # Rule 4: sent to a won or full block, the opponent plays in any open block.
            for letter, block in blocks.items():
                legal += block.moves_in[letter]
        game._legal = legal
        return game

    def legal_moves(self) -> tuple[Move, ...]:
        """Every move allowed now, from A1 to I9. There are none once the game is over."""
        return self._legal

    def objections(self, move: Move | str) -> list[tuple[int | None, Message]]:
        """Each rule that a move would break, with the reason; the plainest comes first."""
        move, player = Move(move), self._turn
        if self._result is Result.DRAW:
            return [(5, message("rules.game_drawn"))]
        if self._result:
            return [(5, message("rules.game_won", winner=self._result))]

        found: list[tuple[int | None, Message]] = []
        allowed, block = listed(self.allowed_blocks, "or"), move.block
        if (target := self.forced_block) and block != target:
            why = message(
                "rules.wrong_block",
                opponent=OPPONENT[player],
                cell=place_of(target),
                player=player,
                target=target,
                move=move,
                block=block,
            )
            found.append((2, why))
        if owner := self.owner(block):
            key = "rules.full_block" if owner is Result.DRAW else "rules.won_block"
            found.append(
                (4, message(key, player=player, owner=owner, block=block, allowed=allowed))
            )
        if self.mark_at(move):
            found.append((None, message("rules.taken", player=player, move=move, allowed=allowed)))
        return found

    @property
    def turn(self) -> Mark:
        """Who moves next."""
        return self._turn

    @property
    def result(self) -> Result | None:
        """ "X", "O" or "draw" once the game is over; until then, `None`."""
        return self._result

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far."""
        moves, history = [], self._history
        while history:
            history, move = history
            moves.append(move)
        return tuple(reversed(moves))

    @property
    def record(self) -> str:
        """The moves so far, written down: "E3 C5"."""
        return " ".join(self.moves)

    @property
    def scoreboard(self) -> str:
        """Blocks A to I as nine characters: "X" or "O" if won, "=" if drawn, "." if open."""
        return self._scoreboard

    @property
    def winning_line(self) -> tuple[str, ...] | None:
        """The three blocks that won the game, if it is won."""
        line = winning_line(self._scoreboard)
        return tuple(map(block_at, line)) if line else None

    @property
    def forced_block(self) -> str | None:
        """The block the player was sent to; `None` with a free choice or once the game is over."""
        if not self._history or self._result:
            return None
        target = self._history[1].points_at
        return None if self._blocks[target].owner else target

    @property
    def allowed_blocks(self) -> tuple[str, ...]:
        """The blocks that the player may use now."""
        if target := self.forced_block:
            return (target,)
        return () if self._result else tuple([b for b in BLOCKS if not self._blocks[b].owner])

    def grid(self, block: str) -> str:
        """A block's cells 1 to 9 as nine characters: "X", "O", or "." if empty."""
        return (self._blocks.get(block) or self._blocks[block_named(block)]).grid

    def owner(self, block: str) -> Result | None:
        """Who has won a block: "X", "O", "draw" if it is full with no line, `None` if open."""
        return (self._blocks.get(block) or self._blocks[block_named(block)]).owner

    def mark_at(self, cell: Move | str) -> Mark | None:
        """The mark in a cell such as "E3", if there is one."""
        cell = Move(cell)
        sign = self.grid(cell.block)[cell.cell - 1]
        return None if sign == FREE else Mark(sign)

    def turned(self, symmetry: Symmetry) -> "Game":
        """The same game on a board that is turned or mirrored."""
        return set_up(move.turned(symmetry) for move in self.moves)

    def scene(self) -> Scene:
        """What a picture of this position shows."""
        return picture.scene(self)

    def __eq__(self, other: object) -> bool:
        return self._history == other._history if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._history)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Game.from_record, (self.record,)

    def __repr__(self) -> str:
        return f"Game.from_record({self.record!r})" if self._history else "Game()"

    def __str__(self) -> str:
        return picture.text(self)

    def _repr_svg_(self) -> str:
        return standalone_svg("ultimate", self.scene())


def set_up(cells: Iterable[Move]) -> Game:
    """The position with X and O put into these empty cells in turn, wherever they were sent."""
    game = Game()
    for cell in cells:
        game._legal = (cell,)
        game = game.play(cell)
    if result := outcome(game.scoreboard):
        game._result, game._legal = result, ()
    return game
