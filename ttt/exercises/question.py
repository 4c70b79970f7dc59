"""What a kind of exercise works out: a picture, and a verdict on every possible answer."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from ttt.drawing import Layout, Scene
from ttt.locale import Argument, Message, message

Control = Literal["cell", "block", "pick", "option", "number", "text"]
"""What the learner picks: a cell, a block, an element with `data-pick`, or one of the options.
Or what they type: a number, or text that is never marked."""

OTHER_NUMBER = "?"
"""The token for any typed number that has no token of its own."""

CONFUSIONS = {
    "same-block": "confusion.same-block",
    "cell-forced": "confusion.cell-forced",
    "won-block": "confusion.won-block",
    "own-choice": "confusion.own-choice",
    "drawn-counts": "confusion.drawn-counts",
    "most-blocks": "confusion.most-blocks",
    "book-rules": "confusion.book-rules",
    "crossing-numbered": "confusion.crossing-numbered",
}
"""The usual mistakes, by the name that exercise files and assignments know them by."""


@dataclass(frozen=True)
class PickVerdict:
    """What happens when one thing is picked."""

    right: bool
    why: Argument
    frames: Sequence[Scene] = ()
    """Whole scenes, shown one after another."""
    confusion: str = ""
    """The usual mistake that this is: a name in `CONFUSIONS`."""
    _: KW_ONLY
    routine: bool = False
    """The pick is wrong for a plain reason, such as a taken cell, so a key does not discuss it."""
    then: Mapping[str, "PickVerdict"] | None = None
    """In a line of play that goes on from the last frame, the verdicts on the next pick."""


@dataclass(frozen=True)
class Option:
    text: Argument
    picture: str = ""
    """SVG to show with the text."""


@dataclass(frozen=True, kw_only=True)
class Question:
    control: Control
    verdicts: Mapping[str, PickVerdict]
    """By token: the name of a place, or "1", "2", … for options."""
    layout: Layout | None = None
    scene: Scene = field(default_factory=Scene)
    options: Sequence[Option] = ()
    prompt: Argument = ""
    """Used where the exercise gives no prompt of its own."""
    note: Argument = ""
    """What the learner must know besides the picture, such as whose turn it is."""
    all_picked: PickVerdict | None = None
    """Makes this a "pick every…" question, and is the verdict on picking just the right tokens.
    A right token's own verdict then says why it should not have been left out."""
    one_picked: PickVerdict | None = None
    """In a "pick every…" question, the verdict on picking one right token and stopping there."""
    solution: PickVerdict | None = None
    """For a written answer, which has no verdicts: what the learner compares it with."""
    ordered: bool = False
    """Whether the order of the options means something, so that a worksheet must keep it."""
    turnable: bool = False
    """Whether the kind has applied `Fields.symmetry` to its position."""


def numbered(verdicts: Sequence[PickVerdict]) -> dict[str, PickVerdict]:
    """Verdicts on the options, in their order."""
    return {str(number): verdict for number, verdict in enumerate(verdicts, start=1)}


def joined(*sentences: Argument) -> Message:
    """Sentences one after another, leaving out empty ones."""
    first, *others = [sentence for sentence in sentences if sentence] or [""]
    if others:
        return message("language.then", first=first, second=joined(*others))
    return first if isinstance(first, Message) else message("exercise.text", text=first)


def pointing(scene: Scene, tones: Mapping[str, str], *strokes: tuple[str, str, str]) -> Scene:
    """The scene with places pointed out and more strokes drawn."""
    return {**scene, "tones": dict(tones), "strokes": [*scene.get("strokes", ()), *strokes]}
