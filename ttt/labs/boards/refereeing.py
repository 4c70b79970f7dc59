"""A board that knows no rules: the learner's functions decide everything on it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import traitlets

from ttt.drawing import scoreboard_scene, svg
from ttt.geometry import BLOCKS, EMPTY_GRID, marked, place_of
from ttt.labs import answers
from ttt.labs.calls import require_function, skipped_in_marking
from ttt.labs.checking import Caller, FailedError
from ttt.labs.guard import ThreadGuard
from ttt.labs.report import Report
from ttt.labs.tasks import TASKS
from ttt.labs.tasks.rules import RESULTS, read_moves, read_scoreboard, scene_of
from ttt.locale import say, using_language
from ttt.widgets.base import Widget, caption_html, stage_html

T = TypeVar("T")
Function = Callable[..., object]


@skipped_in_marking
def referee(
    whose_turn: Function, scoreboard_of: Function, legal_moves: Function, game_result: Function
) -> "RefereedBoard | Report":
    """A board for two players that follows these four functions, right or wrong."""
    functions = {
        "whose_turn": whose_turn,
        "scoreboard_of": scoreboard_of,
        "legal_moves": legal_moves,
        "game_result": game_result,
    }
    for function in functions.values():
        require_function(function)
    rules = _Rules({name: Caller(TASKS[name], one, ThreadGuard) for name, one in functions.items()})
    try:
        return RefereedBoard(rules, rules.position([], [EMPTY_GRID] * len(BLOCKS)))
    except FailedError as failure:
        return failure.report


class _Position(NamedTuple):
    moves: list[str]
    grids: list[str]
    turn: str
    scoreboard: str
    legal: set[str]
    result: str | None


class _Rules:
    def __init__(self, callers: dict[str, Caller]) -> None:
        self._callers = callers

    def position(self, moves: list[str], grids: list[str]) -> _Position:
        turn = self._ask("whose_turn", lambda answer: answers.one_of(answer, ["X", "O"]), moves)
        scoreboard = self._ask("scoreboard_of", read_scoreboard, grids)
        legal = self._ask("legal_moves", read_moves, grids, moves[-1] if moves else None)
        result = self._ask("game_result", lambda x: answers.one_of(x, RESULTS), scoreboard)
        return _Position(moves, grids, turn, scoreboard, legal, result)

    def after(self, position: _Position, move: str) -> _Position:
        grids, index = position.grids.copy(), place_of(move[0]) - 1
        grids[index] = marked(grids[index], int(move[1]), position.turn)
        return self.position([*position.moves, move], grids)

    def _ask(self, name: str, read: Callable[[object], T], *arguments: object) -> T:
        return self._callers[name].run(lambda ask: read(ask(*arguments)))


class RefereedBoard(Widget):
    """The front end sends each press, and paints the view that comes back."""

    _front_end = "referee"

    _press = traitlets.Any(()).tag(sync=True)
    """A cell, "undo" or "restart", and a counter, so that a repeated press changes the trait."""
    _view = traitlets.Any().tag(sync=True)

    def __init__(self, rules: _Rules, start: _Position) -> None:
        self._rules, self._history = rules, [start]
        super().__init__(_view=self._drawn(""))

    def press(self, what: str) -> None:
        """Play a cell such as "E3", or "undo" or "restart"."""
        now, trouble = self._history[-1], ""
        with using_language(self._language):
            if what in ("undo", "restart"):
                self._history = self._history[: -1 if what == "undo" else 1] or self._history
            elif what not in now.legal:
                trouble = say("lab.refused", move=what)
            else:
                try:
                    self._history.append(self._rules.after(now, what))
                except FailedError as failure:
                    trouble = " ".join(failure.report.lines[1:]).replace("`", "")
            self._view = self._drawn(trouble)

    @traitlets.observe("_press")
    def _on_press(self, change: traitlets.Bunch) -> None:
        self.press(change["new"][0])

    def _drawn(self, trouble: str) -> dict[str, Any]:
        now = self._history[-1]
        scene = scene_of(now.grids, now.scoreboard, now.moves[-1] if now.moves else None)
        scene["open"] = sorted({move[0] for move in now.legal})
        scene["turn"] = "" if now.result else now.turn
        key = {None: "lab.to_move", "draw": "lab.says_draw"}.get(now.result, "lab.says_won")
        return {
            "scene": scene,
            "scoreboard": scoreboard_scene(now.scoreboard),
            "status": say(key, player=now.result or now.turn),
            "trouble": trouble,
            "begun": bool(now.moves),
        }

    def _skeleton(self) -> str:
        standing = (
            '<div class="ttt-game-state"><p class="ttt-status" role="status"></p>'
            f"{svg('scoreboard', self._view['scoreboard'])}</div>"
        )
        board = svg("ultimate", self._view["scene"])
        return caption_html(say("lab.refereed")) + stage_html(board, standing)
