"""A game against the learner's own strategy or player."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ipywidgets import HTML, VBox

from ttt.labs.calls import name_of, require_function, skipped_in_marking
from ttt.labs.checking import Caller, FailedError, run_check
from ttt.labs.guard import ThreadGuard
from ttt.labs.report import Report
from ttt.labs.tasks import TASKS
from ttt.labs.tasks.player import ENTRANT, reply
from ttt.locale import say
from ttt.ultimate import Game
from ttt.widgets import BeatStrategy, Board


@skipped_in_marking
def play(function: Callable[..., Any]) -> "BeatStrategy | Duel | Report":
    """A board on which you are X, and the function answers as O.

    `my_strategy` plays the classic game once it passes its check. Any other function is taken for
    a player of the Ultimate game.
    """
    require_function(function)
    strategy = TASKS["my_strategy"]
    if name_of(function) == strategy.name:
        report = run_check(strategy, function, ThreadGuard)
        caption = say("lab.against", name=strategy.name)
        return BeatStrategy(function, "O", caption=caption) if report.passed else report
    caller = Caller(ENTRANT, function, ThreadGuard, name_of(function))
    try:
        caller.run(partial(reply, Game.from_record("E3")))
    except FailedError as failure:
        return failure.report
    return Duel(caller)


class Duel(VBox):  # type: ignore[misc]
    """A board whose O is played by Python, and under it whatever goes wrong."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self.board = Board(caption=say("lab.against", name=caller.name))
        self.trouble = HTML()
        super().__init__([self.board, self.trouble])
        self.board.observe(self._answer, "record")

    def _answer(self, change: Mapping[str, str]) -> None:
        game = self.board.game
        self.trouble.value = ""
        if game.turn == "X" or game.result:
            return
        if change["old"].startswith(change["new"]):  # Undo takes back a move of each side
            self.board.record = " ".join(game.moves[:-1])
            return
        try:
            self.board.record = game.play(self._caller.run(partial(reply, game))).record
        except FailedError as failure:
            self.trouble.value = failure.report._repr_html_()
