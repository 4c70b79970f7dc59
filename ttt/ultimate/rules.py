"""The five rules of Ultimate tic-tac-toe. Look for "Rule 1" to "Rule 5" below."""

from functools import cache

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
    free_places,
    marked,
    outcome,
    place_of,
    winning_line,
)
from ttt.locale import Message, listed, message
from ttt.records import replay
from ttt.ultimate import picture
from ttt.ultimate.notation import MOVES, Move, find_moves


class Game:
    """A game so far. It never changes: `play` gives a new one. `Game()` is the empty board."""

    __slots__ = ("_grids", "_legal", "_moves", "_result", "_scoreboard", "_turn")

    def __init__(self) -> None:
        self._moves: tuple[Move, ...] = ()
        self._grids = dict.fromkeys(BLOCKS, EMPTY_GRID)
        self._scoreboard = EMPTY_GRID
        self._result: Result | None = None
        # Rule 1: X opens, in any cell of any block.
        self._turn = Mark.X
        self._legal = tuple(MOVES.values())

    @classmethod
    def from_record(cls, record: str) -> "Game":
        """The game after the moves in a record such as "E3 C5"."""
        return replay(cls(), record, find_moves, example="E3 C5")

    def play(self, move: Move | str) -> "Game":
        """The game after one more move. A move that breaks a rule raises `IllegalMoveError`."""
        if type(move) is not Move:
            move = Move(move)
        if move not in self._legal:
            rule, why = self.objections(move)[0]
            raise IllegalMoveError(str(why), rule)

        game = object.__new__(Game)
        game._moves = self._moves + (move,)  # noqa: RUF005 (unpacking is slower)
        game._turn = OPPONENT[self._turn]
        game._grids = grids = self._grids.copy()
        grids[move.block] = grid = marked(grids[move.block], move.cell, self._turn)
        game._scoreboard, game._result = self._scoreboard, None

        # Rule 3: three in a line win the block. A full block with no line counts for nobody.
        if owner := outcome(grid):
            sign = DRAWN if owner is Result.DRAW else owner
            game._scoreboard = marked(self._scoreboard, place_of(move.block), sign)
            # Rule 5: three won blocks in a line win the game. With no line and no open block
            # left, it is drawn.
            game._result = outcome(game._scoreboard)
            if game._result:
                game._legal = ()
                return game

        # Rule 2: the cell's place names the block where the opponent must answer.
        legal = _moves_in(move.points_at, grids[move.points_at])
        if not legal:
            # Rule 4: sent to a won or full block, the opponent plays in any open block.
            for block, grid in grids.items():
                legal += _moves_in(block, grid)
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
        return self._moves

    @property
    def record(self) -> str:
        """The moves so far, written down: "E3 C5"."""
        return " ".join(self._moves)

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
        if not self._moves or self._result or self.owner(self._moves[-1].points_at):
            return None
        return self._moves[-1].points_at

    @property
    def allowed_blocks(self) -> tuple[str, ...]:
        """The blocks that the player may use now."""
        return tuple(dict.fromkeys(move.block for move in self._legal))

    def grid(self, block: str) -> str:
        """A block's cells 1 to 9 as nine characters: "X", "O", or "." if empty."""
        return self._grids[block]

    def owner(self, block: str) -> Result | None:
        """Who has won a block: "X", "O", "draw" if it is full with no line, `None` if open."""
        return outcome(self._grids[block])

    def mark_at(self, cell: Move | str) -> Mark | None:
        """The mark in a cell such as "E3", if there is one."""
        cell = Move(cell)
        sign = self._grids[cell.block][cell.cell - 1]
        return None if sign == FREE else Mark(sign)

    def turned(self, symmetry: Symmetry) -> "Game":
        """The same game on a board that is turned or mirrored."""
        return Game.from_record(" ".join(move.turned(symmetry) for move in self._moves))

    def scene(self) -> Scene:
        """What a picture of this position shows."""
        return picture.scene(self)

    def __eq__(self, other: object) -> bool:
        return self._moves == other._moves if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._moves)

    def __repr__(self) -> str:
        return f"Game.from_record({self.record!r})" if self._moves else "Game()"

    def __str__(self) -> str:
        return picture.text(self)

    def _repr_svg_(self) -> str:
        return standalone_svg("ultimate", self.scene())


@cache
def _moves_in(block: str, grid: str) -> tuple[Move, ...]:
    """The empty cells of an open block. A won or full block is closed, and offers none."""
    return () if outcome(grid) else tuple(MOVES[f"{block}{cell}"] for cell in free_places(grid))
