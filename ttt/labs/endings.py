"""The games that end the labs, played with the learner's code.

A page is given a table. A notebook is given a widget, whose module is imported only then.
"""

from collections.abc import Callable
from functools import partial
from random import choice
from typing import TYPE_CHECKING, Any

from ttt import classic, ultimate
from ttt.labs import host
from ttt.labs.calls import name_of, require_function, skipped_in_marking
from ttt.labs.checking import Caller, FailedError, run_check
from ttt.labs.guard import new_guard
from ttt.labs.report import Report
from ttt.labs.tables import Duel, Refereed
from ttt.labs.tasks import TASKS
from ttt.labs.tasks.player import ENTRANT, reply
from ttt.labs.tasks.proof import read_cells
from ttt.locale import say

if TYPE_CHECKING:
    from ttt.labs.boards.playing import DuelBoard
    from ttt.labs.boards.refereeing import RefereedBoard
    from ttt.widgets import BeatStrategy

Function = Callable[..., Any]


@skipped_in_marking
def referee(
    whose_turn: Function, scoreboard_of: Function, legal_moves: Function, game_result: Function
) -> "RefereedBoard | Refereed | Report":
    """A board for two players that follows these four functions, right or wrong."""
    functions = {
        "whose_turn": whose_turn,
        "scoreboard_of": scoreboard_of,
        "legal_moves": legal_moves,
        "game_result": game_result,
    }
    for function in functions.values():
        require_function(function)
    callers = {name: Caller(TASKS[name], one, new_guard) for name, one in functions.items()}
    try:
        table = Refereed(callers)
    except FailedError as failure:
        return failure.report
    if host.is_page():
        return table
    from ttt.labs.boards.refereeing import RefereedBoard

    return RefereedBoard(table)


@skipped_in_marking
def play(function: Function) -> "BeatStrategy | DuelBoard | Duel | Report":
    """A board on which you are X, and the function answers as O.

    `my_strategy` plays the classic game once it passes its check. Any other function is taken for
    a player of the Ultimate game.
    """
    require_function(function)
    name = name_of(function)
    start = _with_strategy if name == "my_strategy" else _with_player
    return start(function, name, say("lab.against", name=name))


def _with_strategy(function: Function, name: str, caption: str) -> "BeatStrategy | Duel | Report":
    if not (report := run_check(TASKS[name], function, new_guard)):
        return report
    caller = Caller(TASKS[name], function, new_guard, name)

    def answer(game: classic.Game) -> int:
        return caller.run(lambda ask: choice(read_cells(ask(game), game)))

    if host.is_page():
        return Duel(classic.Game(), caption, answer)
    from ttt.widgets import BeatStrategy

    return BeatStrategy(function, "O", caption=caption)


def _with_player(function: Function, name: str, caption: str) -> "DuelBoard | Duel | Report":
    caller = Caller(ENTRANT, function, new_guard, name)

    def answer(game: ultimate.Game) -> ultimate.Move:
        return caller.run(partial(reply, game))

    try:
        answer(ultimate.Game.from_record("E3"))
    except FailedError as failure:
        return failure.report
    if host.is_page():
        return Duel(ultimate.Game(), caption, answer)
    from ttt.labs.boards.playing import DuelBoard

    return DuelBoard(answer, caption)
