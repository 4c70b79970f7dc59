"""Boards for a beginner: a first game, naming cells, following a game, and a trial round."""

from collections.abc import Iterator, Mapping
from html import escape
from itertools import accumulate, pairwise
from typing import NamedTuple

from ttt.drawing import Scene, svg
from ttt.errors import InputError
from ttt.locale import Message, message, say
from ttt.ultimate import Game, Move
from ttt.ultimate.picture import status
from ttt.widgets.base import Widget, caption_html, needs_scripts_html, stage_html
from ttt.widgets.board import book_game


class GuidedGame(Widget):
    """A game against the gentlest opponent, who explains each rule when it first matters."""

    _front_end = "guided"

    def _skeleton(self) -> str:
        board = svg("ultimate", Game().scene())
        return caption_html(say("guided.question")) + stage_html(board, needs_scripts_html())


class CellNames(Widget):
    """An empty board that names the cell pointed at. It starts at `cell`."""

    _front_end = "names"

    def __init__(self, cell: str = "E3", *, caption: str = "") -> None:
        self._cell = Move(cell)
        self._caption = caption
        super().__init__()

    def _props(self) -> Mapping[str, object]:
        return {"start": self._cell}

    def _skeleton(self) -> str:
        name, block, cell = self._cell, self._cell.block, self._cell.cell
        picture = svg("ultimate", {"open": [block], "tones": {name: "focus"}})
        label = (
            f'<div class="ttt-name"><b translate="no">{name}</b>'
            f"<p>{say('learn.block_is', block=block)}</p>"
            f"<p>{say('learn.cell_is', cell=cell)}</p></div>"
        )
        return caption_html(self._caption) + stage_html(picture, label)


class Walkthrough(Widget):
    """The moves of a record with a sentence for each step, and then a move for the reader."""

    _front_end = "walkthrough"

    def __init__(self, record: str | Game, *, caption: str = "") -> None:
        self._game = book_game(record)
        if self._game.result:
            raise InputError(say("learn.game_over"))
        self._caption = caption
        self._steps = list(_steps(self._game))
        super().__init__()

    def _props(self) -> Mapping[str, object]:
        steps = [{"text": str(step.text), "scene": step.scene} for step in self._steps]
        return {"record": self._game.record, "steps": steps}

    def _skeleton(self) -> str:
        items = "".join(f"<li>{escape(str(step.text))}</li>" for step in self._steps)
        steps = f'<ol class="ttt-steps">{items}</ol>'
        return caption_html(self._caption) + stage_html(svg("ultimate", self._game.scene()), steps)


class TrialRound(Widget):
    """A game in which the reader names the block that each move sends to before it lights up."""

    _front_end = "trial"

    def _skeleton(self) -> str:
        game = Game()
        return caption_html(str(status(game))) + stage_html(
            svg("ultimate", game.scene()), needs_scripts_html()
        )


class _Step(NamedTuple):
    text: Message
    scene: Scene


def _steps(game: Game) -> Iterator[_Step]:
    """For each move: what the player may do, what they do, and where it sends the opponent."""
    for before, after in pairwise(accumulate(game.moves, Game.play, initial=Game())):
        move = after.moves[-1]
        names = {"move": move, "block": move.block, "player": before.turn, "next": after.turn}
        yield _Step(_choice(before), before.scene())
        yield _Step(message("learn.plays", cell=move.cell, **names), after.scene() | {"open": []})
        key = "learn.sends" if after.forced_block else "board.frees"
        sends = message(key, cell=move.cell, target=move.points_at, **names)
        yield _Step(sends, _with_arrow(after, move))
    yield _Step(message("learn.your_move", player=game.turn, choice=_choice(game)), game.scene())


def _choice(game: Game) -> Message:
    if block := game.forced_block:
        return message("learn.may_take", player=game.turn, block=block, n=len(game.legal_moves()))
    return status(game)


def _with_arrow(game: Game, move: Move) -> Scene:
    scene = game.scene()
    return scene | {"strokes": [*scene["strokes"], ("arrow", move, move.points_at)]}
