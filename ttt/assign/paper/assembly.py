"""Putting a worksheet and a key together from pieces. frontend/src/desk/sheets.js mirrors this."""

from collections.abc import Iterable, Sequence

from markupsafe import escape

from ttt.assign.paper.pieces import PrintedExercise, SheetFrames
from ttt.assign.slots import filled


def worksheet(title: str, exercises: Sequence[PrintedExercise], frames: SheetFrames) -> str:
    """Two cards to a row. A blank card ends an odd row, and another follows the reminders."""
    html = frames["html"]
    blank = html[_blank_for(exercises)]
    cards = [*_numbered(one["card"] for one in exercises), blank]
    rows = [
        filled(html["row"], left=cards[at], right=cards[at + 1])
        for at in range(0, len(exercises), 2)
    ]
    needed = {name for one in exercises for name in one["reminders"]}
    has_ultimate = any(one["layout"] == "ultimate" for one in exercises)
    return filled(
        html["worksheet"],
        title=escape(title),
        legend=html["ultimate_legend" if has_ultimate else "legend"] if needed else "",
        rows="".join(rows),
        reminders="".join(text for name, text in frames["reminders"].items() if name in needed),
        blank=blank,
    )


def key(title: str, exercises: Sequence[PrintedExercise], frames: SheetFrames) -> str:
    return filled(
        frames["html"]["key"],
        title=escape(title),
        briefs="".join(_numbered(one["brief"] for one in exercises)),
        solutions="".join(_numbered(one["solution"] for one in exercises)),
    )


def _numbered(pieces: Iterable[str]) -> list[str]:
    return [filled(piece, number=str(number)) for number, piece in enumerate(pieces, start=1)]


def _blank_for(exercises: Sequence[PrintedExercise]) -> str:
    """The name of the blank card that suits most of the exercises."""
    if exercises and all(one["chapter"] == "crosswords" for one in exercises):
        return "blank_grid"
    layouts = [one["layout"] for one in exercises]
    is_classic = layouts.count("classic") > layouts.count("ultimate")
    return "blank_classic" if is_classic else "blank_ultimate"
