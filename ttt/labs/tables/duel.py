"""A game of either kind by the book's rules, in which the learner's code may answer as O."""

from collections.abc import Callable
from typing import Any

from ttt import classic, ultimate
from ttt.classic import picture as classic_picture
from ttt.drawing import scoreboard_scene
from ttt.labs.checking import FailedError
from ttt.labs.tables.table import Table, View
from ttt.ultimate import picture as ultimate_picture


class Duel(Table):
    """Without `answer`, the reader plays both sides."""

    def __init__(
        self,
        game: classic.Game | ultimate.Game,
        caption: str,
        answer: Callable[[Any], Any] | None = None,
    ) -> None:
        self._game: Any = game
        self._answer = answer
        self.caption = caption
        self.layout = "classic" if isinstance(game, classic.Game) else "ultimate"

    def _take(self, what: str) -> str:
        if what in ("undo", "restart"):
            self._take_back(len(self._game.moves) if what == "restart" else 1)
        elif self._answer and self._awaits:
            try:
                self._game = self._game.play(self._answer(self._game))
            except FailedError:
                self._take_back(1)
                raise
        elif objections := self._game.objections(what):
            return str(objections[0][1])
        else:
            self._game = self._game.play(what)
        return ""

    def _take_back(self, moves: int) -> None:
        """Against the learner's code, one more move is taken back if O would be to play."""
        self._game = type(self._game).from_record(self._game.moves[:-moves])
        if self._awaits:
            self._take_back(1)

    @property
    def _awaits(self) -> bool:
        return bool(self._answer) and self._game.turn == "O" and not self._game.result

    def view(self) -> View:
        game, is_classic = self._game, self.layout == "classic"
        status = (classic_picture if is_classic else ultimate_picture).status(game)
        view = View(
            record=game.record,
            scene=game.scene(),
            status=str(status),
            trouble=self.trouble,
            awaits=self._awaits,
        )
        return view if is_classic else view | {"scoreboard": scoreboard_scene(game.scoreboard)}
