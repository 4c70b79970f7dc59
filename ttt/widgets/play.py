"""A board with an opponent and a coach. Both think in the browser."""

from collections.abc import Mapping
from typing import Any

import traitlets

from ttt.errors import InputError
from ttt.locale import say
from ttt.ultimate import Game, Rules
from ttt.ultimate.house import refuse_house_rules
from ttt.widgets.board import Board
from ttt.widgets.tips import tip_number

_SIDES = dict(zip("XOХО", "XOXO", strict=True))  # the second pair is Cyrillic
LEVELS = (1, 1.3, 1.6, 2, 2.3, 2.6, 3, 3.2, 3.4, 3.6, 3.8, 4)
_DEFAULT_LEVEL = 2


class Play(Board):
    """A board with a choice of opponent, hints, and a review of the game.

    `computer` is the side that the computer plays, "X" or "O", or `None` for two players. `level`
    runs from 1 to 4, with steps such as 2.3 in between. Like `record`, both follow the reader's
    choices and can be set.

    A `puzzle` is a position to play out: it offers no choice of opponent, and undo and the review
    go back no further than its start. Hints prefer to speak of `tip`, where one is named.

    With `ladder`, a new game is against the computer, at the level that the learner has reached.

    House `rules` are for two players, since the computer and the coach know only the book's.

    In a page, a board given no record, computer or rules opens the game in the page's address.
    """

    _front_end = "play"
    _house_switches = ()  # its choice of opponent has them

    computer = traitlets.Any(None).tag(sync=True)
    level = traitlets.Any(_DEFAULT_LEVEL).tag(sync=True)

    def __init__(
        self,
        record: str | Game = "",
        *,
        rules: Rules | None = None,
        computer: str | None = None,
        level: float = _DEFAULT_LEVEL,
        ladder: bool = False,
        puzzle: bool = False,
        tip: int | None = None,
        **options: Any,
    ) -> None:
        # The main board of a page keeps its game between visits, and follows the address.
        self.is_main = not record and computer is None and rules is None
        self._is_ladder = bool(ladder)
        if ladder:
            if not self.is_main or puzzle or level != _DEFAULT_LEVEL:
                raise InputError(f"ladder=True: {say('play.bad_ladder')}")
            computer, level = "O", LEVELS[0]
        self._is_puzzle = bool(puzzle)
        self._tip = None if tip is None else tip_number(tip)
        super().__init__(
            record, rules=rules, computer=_side(computer), level=_level(level), **options
        )

    @traitlets.validate("computer", "level")
    def _check_choice(self, proposal: Mapping[str, Any]) -> object:
        if proposal["trait"].name == "level":
            return _level(proposal["value"])
        if side := _side(proposal["value"]):
            refuse_house_rules(self.rules)
        return side

    def _checked(self, game: Game) -> Game:
        if self.computer:
            refuse_house_rules(game.rules)
        return game

    def _props(self) -> Mapping[str, object]:
        choices = {"computer": self.computer, "level": self.level, "main": self.is_main}
        kind = {"ladder": self._is_ladder, "puzzle": self._is_puzzle, "tip": self._tip}
        return {**super()._props(), **choices, **kind}

    def __repr__(self) -> str:
        if self.rules.names:
            return super().__repr__()
        return f"Play({self.record!r}, computer={self.computer!r}, level={self.level})"


def _side(computer: object) -> str | None:
    if computer is None:
        return None
    if side := _SIDES.get(str(computer).upper()):
        return side
    raise InputError(f"computer={computer!r}: {say('play.bad_computer')}")


def _level(level: object) -> float:
    if level in LEVELS:
        return LEVELS[LEVELS.index(level)]
    reason = say("play.bad_level", levels=", ".join(map(str, LEVELS)))
    raise InputError(f"level={level!r}: {reason}")
