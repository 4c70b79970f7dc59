"""A game that is told move by move, in which the reader chooses some of the moves."""

from collections.abc import Mapping

from ttt.drawing import Scene
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.habit_moves import HABIT_GOALS, keep_habit
from ttt.exercises.kinds.moves import move as move_to_goal
from ttt.exercises.question import PickVerdict, joined
from ttt.locale import message, say
from ttt.ultimate import Game
from ttt.widgets.base import Widget, caption_html, needs_scripts_html
from ttt.widgets.board import book_game, game_html, switches_prop


class Story(Widget):
    """The moves of a record from number `first` to number `last`, counting from 1.

    `notes` has words to show after some of the moves, by their numbers. At the moves in `choices`
    the reader chooses, and sees what follows. Each has the goal of a `keep-habit` or a `move`
    exercise, which the record's own move must meet. `switches` and `show` are as for a `Board`.
    """

    _front_end = "story"

    def __init__(
        self,
        record: str | Game,
        first: int = 1,
        last: int | None = None,
        *,
        choices: Mapping[int, str] | None = None,
        notes: Mapping[int, str] | None = None,
        caption: str = "",
        switches: str = "",
        show: str = "",
    ) -> None:
        moves = book_game(record).moves
        choices, self._notes = choices or {}, dict(notes or {})
        last = len(moves) if last is None else last
        _check_numbers([first], 1, len(moves))
        _check_numbers([last], first, len(moves))
        _check_numbers([*choices, *self._notes], first, last)
        self._moves, self._first = moves[:last], first
        self._caption = caption or say("story.caption")
        self._choices = {number: self._choice(number, goal) for number, goal in choices.items()}
        self._switches = switches_prop(switches, show)
        super().__init__()

    def before(self, number: int) -> Game:
        """The position in which the move with this number is made."""
        return Game.from_record(" ".join(self._moves[: number - 1]))

    def _choice(self, number: int, goal: str) -> dict[str, object]:
        game, played = self.before(number), self._moves[number - 1]
        kind = keep_habit if goal in HABIT_GOALS else move_to_goal
        question = kind(Fields({"record": game.record, "goal": goal}))
        if not question.verdicts[played].right:
            raise InputError(say("story.not_right", number=number, move=played, goal=goal))

        def told(move: str, verdict: PickVerdict) -> dict[str, object]:
            as_good = message("story.as_good", player=game.turn, move=played)
            why = joined(verdict.why, as_good if verdict.right and move != played else "")
            shown = (scene["last"] for scene in verdict.frames)
            if move == played and any(map(str.__ne__, shown, self._moves[number - 1 :])):
                why = joined(why, message("story.other_way"))
            frames = [_frame(scene) for scene in verdict.frames]
            return {"right": verdict.right, "why": str(why), "frames": frames}

        verdicts = {move: told(move, question.verdicts[move]) for move in game.legal_moves()}
        return {"prompt": str(question.prompt), "verdicts": verdicts}

    def _props(self) -> Mapping[str, object]:
        told = {"notes": self._notes, "choices": self._choices, "caption": self._caption}
        return {"record": " ".join(self._moves), "first": self._first, **told, **self._switches}

    def _skeleton(self) -> str:
        board = game_html(self.before(self._first), {})
        return caption_html(self._caption) + board + needs_scripts_html()


def _check_numbers(numbers: list[int], first: int, last: int) -> None:
    for number in numbers:
        if number not in range(first, last + 1):
            raise InputError(say("story.bad_number", first=first, last=last, number=repr(number)))


def _frame(scene: Scene) -> Scene:
    """A frame's move and what it points out. The browser draws the rest from the game."""
    strokes = [stroke for stroke in scene["strokes"] if stroke[0] not in ("X", "O")]
    return {"last": scene["last"], "tones": scene.get("tones", {}), "strokes": strokes}
