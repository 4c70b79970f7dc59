"""Grids that show one convention. Python draws every state, and the browser swaps them."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple, Self, TypedDict

from ttt import crossword
from ttt.crossword import Cell, Convention, Order, Puzzle, Symmetry, drawing
from ttt.crossword.conventions import symmetry_report
from ttt.crossword.grid import DIRECTION_NAMES, SYMMETRY_NAMES, cells_named
from ttt.crossword.letters import UNKNOWN
from ttt.errors import InputError
from ttt.locale import listed, say
from ttt.widgets.base import Widget, caption_html, stage_html

MAX_SWITCHES = 5


class _ButtonMessages(NamedTuple):
    """The messages of one button: its label, and the sentence that it shows."""

    label: str
    about: str


_ORDERS = {
    Order.ROWS: _ButtonMessages("grid_demo.rows", "grid_demo.about_rows"),
    Order.RIGHT_TO_LEFT: _ButtonMessages(
        "grid_demo.right-to-left", "grid_demo.about_right-to-left"
    ),
    Order.COLUMNS: _ButtonMessages("grid_demo.columns", "grid_demo.about_columns"),
    Order.COORDINATES: _ButtonMessages("grid_demo.coordinates", "grid_demo.about_coordinates"),
}
_ABOUT_SYMMETRY = {
    Symmetry.VERTICAL: "grid_demo.about_vertical",
    Symmetry.HORIZONTAL: "grid_demo.about_horizontal",
    Symmetry.DIAGONAL: "grid_demo.about_diagonal",
    Symmetry.ANTIDIAGONAL: "grid_demo.about_antidiagonal",
    Symmetry.HALF_TURN: "grid_demo.about_half-turn",
}


class GridState(TypedDict):
    picture: str
    facts: list[tuple[str, str]]
    """Sentences about the picture, each after its tone: "good", "bad" or ""."""


class GridDemo(Widget):
    """A grid with buttons that change it. Make one with a method such as `GridDemo.numbering`."""

    _front_end = "gridDemo"

    def __init__(self, states: Sequence[GridState], caption: str, **controls: object) -> None:
        self._states, self._caption, self._controls = states, caption, controls
        super().__init__()

    @classmethod
    def numbering(cls, puzzle: Puzzle, *, caption: str = "") -> Self:
        """The shape of a crossword, numbered in each of the four ways."""
        shapes = (Puzzle(dict.fromkeys(puzzle.letters, UNKNOWN), order=order) for order in Order)
        states: list[GridState] = [
            {
                "picture": drawing.svg(shape, letters=True),
                "facts": [("", say(_ORDERS[shape.order].about)), *_numbers(shape)],
            }
            for shape in shapes
        ]
        return cls(states, caption, options=[say(_ORDERS[order].label) for order in Order])

    @classmethod
    def symmetries(cls, *, caption: str = "") -> Self:
        """A grid for each symmetry, with its mirror line or its turn drawn in."""
        states = [_mirrored(crossword.sample(symmetry), symmetry) for symmetry in Symmetry]
        names = [say(SYMMETRY_NAMES[symmetry]).capitalize() for symmetry in Symmetry]
        return cls(states, caption, options=names)

    @classmethod
    def switches(cls, puzzle: Puzzle, cells: str, *, caption: str = "") -> Self:
        """The shape of a crossword in which a few squares, such as "C1 C3", switch on and off."""
        marked = cells_named(cells, puzzle.letters)
        fixed = puzzle.letters.keys() - marked
        if len(marked) > MAX_SWITCHES or not fixed:
            raise InputError(say("grid_demo.too_many", limit=MAX_SWITCHES))
        left, top, width, height = drawing.frame(puzzle.letters, rulers=True)
        # In state number n, a switch is flipped if its bit is set in n.
        flips = (
            {c for bit, c in enumerate(marked) if n >> bit & 1} for n in range(2 ** len(marked))
        )
        states = [_judged(puzzle.letters.keys() ^ flipped, puzzle) for flipped in flips]
        buttons = [
            {
                "name": str(cell),
                "on": cell in puzzle.letters,
                "left": (cell.column * drawing.CELL - left) / width,
                "top": (cell.row * drawing.CELL - top) / height,
                "width": drawing.CELL / width,
            }
            for cell in marked
        ]
        return cls(states, caption, switches=buttons)

    @classmethod
    def ring(cls, words: str, *, caption: str = "") -> Self:
        """A round crossword of words that have one length and one last letter."""
        radii = crossword.fold(words).split()
        alike = len({(len(word), word[-1]) for word in radii}) == 1
        if not (alike and 3 <= len(radii) <= 16 and 2 <= len(radii[0]) <= 8):
            raise InputError(say("grid_demo.no_ring"))
        ring = "".join(word[0] for word in radii)
        facts = [
            ("", say("grid_demo.radii", words=listed(radii))),
            ("", say("grid_demo.ring", word=ring)),
        ]
        return cls([{"picture": drawing.ring_svg(radii), "facts": facts}], caption)

    def _props(self) -> Mapping[str, object]:
        return {"states": self._states, **self._controls} if self._controls else {}

    def _skeleton(self) -> str:
        first = self._states[0]
        facts = "".join(f'<li data-tone="{t}">{escape(text)}</li>' for t, text in first["facts"])
        return caption_html(self._caption) + stage_html(
            f'<div class="ttt-sheet">{first["picture"]}</div>',
            f'<div role="status"><ul class="ttt-facts">{facts}</ul></div>',
        )


def _numbers(shape: Puzzle) -> list[tuple[str, str]]:
    return [
        ("", f"{say(DIRECTION_NAMES[words[0].direction])}: {', '.join(map(shape.label, words))}.")
        for words in (shape.across, shape.down)
        if words
    ]


def _mirrored(shape: Puzzle, symmetry: Symmetry) -> GridState:
    over = drawing.guide(shape, symmetry)
    return {
        "picture": drawing.svg(shape, letters=True, numbers=False, over=over),
        "facts": [("", say(_ABOUT_SYMMETRY[symmetry]))],
    }


def _judged(cells: set[Cell], whole: Puzzle) -> GridState:
    """A shape with its numbers, and what the checker says of it."""
    shape = Puzzle(dict.fromkeys(sorted(cells), UNKNOWN))
    findings = crossword.check(shape)
    weak = [f.word for f in findings if f.convention is Convention.CROSSINGS and f.word]
    apart = [cell for f in findings if f.convention is Convention.CONNECTED for cell in f.cells]
    tones = dict.fromkeys([*apart, *(cell for word in weak for cell in word.cells)], "bad")
    names = listed(shape.name(word) for word in weak)
    facts = [
        ("bad", say("grid_demo.apart", n=len(shape.pieces)))
        if apart
        else ("good", say("grid_demo.joined")),
        ("bad", say("grid_demo.weak", words=names)) if weak else ("good", say("grid_demo.crossed")),
        ("", str(symmetry_report(shape))),
        *_numbers(shape),
    ]
    # Every state keeps the whole crossword's frame, so that the switches stay in place.
    picture = drawing.svg(shape, letters=True, rulers=True, tones=tones, around=whole.letters)
    return {"picture": picture, "facts": facts}
