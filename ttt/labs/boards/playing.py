"""A game against the learner's own player."""

from collections.abc import Callable, Mapping

from ipywidgets import HTML, VBox

from ttt.labs.checking import FailedError
from ttt.ultimate import Game, Move
from ttt.widgets import Board


class DuelBoard(VBox):  # type: ignore[misc]
    """A board whose O is played by Python, and under it whatever goes wrong."""

    def __init__(self, reply: Callable[[Game], Move], caption: str) -> None:
        self._reply = reply
        self.board = Board(caption=caption, _needs_python=True)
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
            self.board.record = game.play(self._reply(game)).record
        except FailedError as failure:
            self.trouble.value = failure.report._repr_html_()
