"""A game in which the learner's functions decide everything, rightly or wrongly."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ttt.drawing import scoreboard_scene
from ttt.geometry import BLOCKS, EMPTY_GRID, marked, place_of
from ttt.labs import answers
from ttt.labs.checking import Caller
from ttt.labs.tables.table import Table, View
from ttt.labs.tasks.rules import RESULTS, read_moves, read_scoreboard, scene_of
from ttt.locale import say

T = TypeVar("T")


class _Position(NamedTuple):
    moves: list[str]
    grids: list[str]
    turn: str
    scoreboard: str
    legal: set[str]
    result: str | None


class Refereed(Table):
    """Making one raises a `FailedError` if a function fails on the empty board."""

    def __init__(self, callers: dict[str, Caller]) -> None:
        self._callers = callers
        self._history = [self._position([], [EMPTY_GRID] * len(BLOCKS))]
        self.caption = say("lab.refereed")

    def _take(self, what: str) -> str:
        now = self._history[-1]
        if what in ("undo", "restart"):
            self._history = self._history[: -1 if what == "undo" else 1] or self._history
        elif what not in now.legal:
            return say("lab.refused", move=what)
        else:
            grids, index = now.grids.copy(), place_of(what[0]) - 1
            grids[index] = marked(grids[index], int(what[1]), now.turn)
            self._history.append(self._position([*now.moves, what], grids))
        return ""

    def _position(self, moves: list[str], grids: list[str]) -> _Position:
        turn = self._ask("whose_turn", lambda answer: answers.one_of(answer, ["X", "O"]), moves)
        scoreboard = self._ask("scoreboard_of", read_scoreboard, grids)
        legal = self._ask("legal_moves", read_moves, grids, moves[-1] if moves else None)
        result = self._ask("game_result", lambda x: answers.one_of(x, RESULTS), scoreboard)
        return _Position(moves, grids, turn, scoreboard, legal, result)

    def _ask(self, name: str, read: Callable[[object], T], *arguments: object) -> T:
        return self._callers[name].run(lambda ask: read(ask(*arguments)))

    def view(self) -> View:
        now = self._history[-1]
        scene = scene_of(now.grids, now.scoreboard, now.moves[-1] if now.moves else None)
        scene["open"] = sorted({move[0] for move in now.legal})
        scene["turn"] = "" if now.result else now.turn
        key = {None: "lab.to_move", "draw": "lab.says_draw"}.get(now.result, "lab.says_won")
        return View(
            record=" ".join(now.moves),
            scene=scene,
            scoreboard=scoreboard_scene(now.scoreboard),
            status=say(key, player=now.result or now.turn),
            trouble=self.trouble,
        )
