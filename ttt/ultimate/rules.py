"""The five rules of Ultimate tic-tac-toe. Look for "Rule 1" to "Rule 5" below.

Each "House rule" stands beside the rule that it changes, and is off unless `Rules` switches it on.
"""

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
    line_of,
    marked,
    place_of,
)
from ttt.locale import Message, listed, message
from ttt.ultimate import picture
from ttt.ultimate.block import EMPTY_BLOCK
from ttt.ultimate.house import BOOK_RULES, Rules, checked_rules
from ttt.ultimate.notation import MOVES, Move, block_named
from ttt.ultimate.reading import read_record
from ttt.ultimate.scoreboard import result_by_count, result_by_line

History: TypeAlias = "tuple[History, Move] | None"
"""The earlier moves and the last one. Adding a move to it copies nothing."""


class Game:
    """A game so far. It never changes: `play` gives a new one.

    `Game()` is the empty board, and `Game("E3 C5")` is short for `Game.from_record("E3 C5")`.
    `rules` switches house rules on.
    """

    __slots__ = ("_blocks", "_history", "_legal", "_result", "_rules", "_scoreboard", "_turn")

    def __init__(self, record: str | Sequence[str] = "", *, rules: Rules | None = None) -> None:
        self._rules = BOOK_RULES if rules is None else checked_rules(rules)
        self._history: History = None
        self._blocks = dict.fromkeys(BLOCKS, EMPTY_BLOCK)
        self._scoreboard = EMPTY_GRID
        self._result: Result | None = None
        # Rule 1: X opens, in any cell of any block.
        self._turn = Mark.X
        self._legal = tuple(MOVES.values())
        if record != "":
            played = Game.from_record(record, rules=rules)
            for name in Game.__slots__:
                setattr(self, name, getattr(played, name))

    @classmethod
    def from_record(cls, record: str | Sequence[str], rules: Rules | None = None) -> "Game":
        """The game after the moves in a record such as "E3 C5", or in a list.

        Without `rules` it has the book's rules or, if the record is a link, that link's.
        """
        return read_record(lambda rules: cls(rules=rules), record, rules)

    def play(self, move: Move | str) -> "Game":
        """The game after one more move. A move that breaks a rule raises `IllegalMoveError`."""
        if type(move) is not Move:
            move = Move(move)
        if move not in self._legal:
            rule, why = self.objections(move)[0]
            raise IllegalMoveError(str(why), rule)

        game, player = object.__new__(Game), self._turn
        game._rules = rules = self._rules
        game._history = self._history, move
        game._turn = OPPONENT[player]
        game._blocks = blocks = self._blocks.copy()
        blocks[move.block] = block = blocks[move.block].marked(move.cell, player)
        game._scoreboard, game._result = self._scoreboard, None

        # Rule 3: three in a line win the block. A full block with no line counts for nobody.
        if block.owner:
            sign = DRAWN if block.owner is Result.DRAW else block.owner
            game._scoreboard = marked(self._scoreboard, place_of(move.block), sign)
            # Rule 5: three won blocks in a line win the game.
            # House rule: a drawn block counts for both players.
            game._result = result_by_line(game._scoreboard, rules.drawn_blocks_count)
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
            # House rule: a won block stays open until it is full.
            if rules.play_in_won_blocks:
                legal = game._empty_cells(target) or game._empty_cells(*BLOCKS)

            # Rule 5: with no line and no move left, the game is drawn.
            # House rule: it goes to the player with more blocks.
            if not legal:
                counts = rules.most_blocks_wins
                game._result = result_by_count(game._scoreboard) if counts else Result.DRAW
        game._legal = legal
        return game

    def _empty_cells(self, *blocks: str) -> tuple[Move, ...]:
        return tuple(cell for letter in blocks for cell in self._blocks[letter].empty_in[letter])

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
            if self.owner(target):
                why = message("language.then", first=why, second=picture.still_open(target))
            found.append((2, why))
        if (owner := self.owner(block)) and self.is_closed(block):
            is_full = owner is Result.DRAW or self._rules.play_in_won_blocks
            key = "rules.full_block" if is_full else "rules.won_block"
            found.append(
                (4, message(key, player=player, owner=owner, block=block, allowed=allowed))
            )
        if self.mark_at(move):
            found.append((None, message("rules.taken", player=player, move=move, allowed=allowed)))
        return found

    @property
    def rules(self) -> Rules:
        """The house rules that are in force."""
        return self._rules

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
        """Blocks A to I as nine characters: "X" or "O" if won, "=" if drawn, "." if undecided."""
        return self._scoreboard

    @property
    def winning_line(self) -> tuple[str, ...] | None:
        """The three blocks that won the game, if a line has won it."""
        if self._result is None or self._result is Result.DRAW:
            return None
        line = line_of(self._scoreboard, self._result, self._rules.drawn_blocks_count)
        return tuple(map(block_at, line)) if line else None

    @property
    def forced_block(self) -> str | None:
        """The block the player was sent to; `None` with a free choice or once the game is over."""
        if not self._history or self._result:
            return None
        target = self._history[1].points_at
        return None if self._blocks[target].owner and self.is_closed(target) else target

    @property
    def allowed_blocks(self) -> tuple[str, ...]:
        """The blocks that the player may use now."""
        if target := self.forced_block:
            return (target,)
        if self._rules.play_in_won_blocks:
            return tuple(dict.fromkeys(move.block for move in self._legal))
        return () if self._result else tuple([b for b in BLOCKS if not self._blocks[b].owner])

    def grid(self, block: str) -> str:
        """A block's cells 1 to 9 as nine characters: "X", "O", or "." if empty."""
        return (self._blocks.get(block) or self._blocks[block_named(block)]).grid

    def owner(self, block: str) -> Result | None:
        """Who has won a block: "X", "O", "draw" if it is full with no line, or else `None`."""
        return (self._blocks.get(block) or self._blocks[block_named(block)]).owner

    def is_closed(self, block: str) -> bool:
        """Whether nobody may play in a block any more."""
        if self._rules.play_in_won_blocks:
            return FREE not in self.grid(block)
        return self.owner(block) is not None

    def mark_at(self, cell: Move | str) -> Mark | None:
        """The mark in a cell such as "E3", if there is one."""
        cell = Move(cell)
        sign = self.grid(cell.block)[cell.cell - 1]
        return None if sign == FREE else Mark(sign)

    def turned(self, symmetry: Symmetry) -> "Game":
        """The same game on a board that is turned or mirrored."""
        return set_up((move.turned(symmetry) for move in self.moves), self._rules)

    def scene(self) -> Scene:
        """What a picture of this position shows."""
        return picture.scene(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._history == other._history and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._history)

    def __reduce__(self) -> tuple[object, tuple[str, Rules]]:
        return Game.from_record, (self.record, self._rules)

    def __repr__(self) -> str:
        if self._rules.names:
            return f"Game.from_record({self.record!r}, rules={self._rules!r})"
        return f"Game.from_record({self.record!r})" if self._history else "Game()"

    def __str__(self) -> str:
        return picture.text(self)

    def _repr_svg_(self) -> str:
        return standalone_svg("ultimate", self.scene())


def set_up(cells: Iterable[Move], rules: Rules = BOOK_RULES) -> Game:
    """The position with X and O put into these empty cells in turn, wherever they were sent."""
    game = Game(rules=rules)
    for cell in cells:
        game._legal = (cell,)
        game = game.play(cell)
    if result := result_by_line(game.scoreboard, rules.drawn_blocks_count):
        game._result, game._legal = result, ()
    return game
