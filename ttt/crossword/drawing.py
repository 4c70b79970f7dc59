"""A grid as SVG: white cells, dark enclosed squares, thin lines inside and a heavy one around.

The colours are attributes, so the picture needs no style sheet and is the same in any theme.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from html import escape

from ttt.crossword.grid import DIRECTION_NAMES, Cell, Order, Symmetry, bounds, column_name
from ttt.crossword.letters import UNKNOWN
from ttt.crossword.words import FilledGrid
from ttt.locale import listed, say

CELL = 40
INK, SHADE, ACCENT = "#222b38", "#4b5565", "#6b34c2"
THIN, HEAVY = 0.8, 2.6

Box = tuple[int, int, int, int]


def svg(
    puzzle: FilledGrid,
    *,
    letters: bool = False,
    numbers: bool = True,
    shade: bool = True,
    rulers: bool = False,
    tones: Mapping[Cell, str] | None = None,
    picks: Mapping[Cell, str] | None = None,
    around: Collection[Cell] = (),
    over: str = "",
    label: str = "",
) -> str:
    """The grid, with only its given letters unless `letters` is set.

    `rulers` names the rows and columns. `picks` are the squares that an exercise may point at,
    empty ones too, each with its name if it can be chosen. The picture leaves room for the squares
    in `around`. `over` is SVG to draw on top, and `label` replaces the description.
    """
    tones, picks, extent = tones or {}, picks or {}, [*puzzle.letters, *around]
    by_cell = puzzle.order is Order.COORDINATES
    printed = (puzzle.labels or puzzle.numbers) if numbers and not by_cell else {}
    dark = "".join(f"M{x * CELL} {y * CELL}h{CELL}v{CELL}h-{CELL}z" for y, x in puzzle.enclosed)
    parts = [f'<path class="enclosed" d="{dark}" fill="{SHADE}"/>'] if shade and dark else []
    for cell in sorted({*puzzle.letters, *picks}):
        state = {
            "data-pick" if picks else "data-square": (cell in picks or not picks) and str(cell),
            "aria-label": picks.get(cell),
            "data-tone": tones.get(cell),
        }
        attributes = "".join(f' {name}="{escape(text)}"' for name, text in state.items() if text)
        shown = puzzle.letters.get(cell, "") if letters or cell in puzzle.given else ""
        parts.append(_square(puzzle, cell, str(printed.get(cell, "")), shown, attributes))
    parts += [_borders(puzzle), _rulers(extent) if rulers or by_cell else "", over]
    box = frame(extent, rulers or by_cell)
    return _picture(box, "".join(parts), label or describe(puzzle, letters, numbers))


def frame(cells: Collection[Cell], rulers: bool) -> Box:
    """The left, top, width and height of a picture of these cells."""
    rows, columns = bounds(cells)
    before, after = 26 if rulers else 8, 8
    width, height = len(columns) * CELL + before + after, len(rows) * CELL + before + after
    return columns[0] * CELL - before, rows[0] * CELL - before, width, height


def describe(puzzle: FilledGrid, letters: bool, numbers: bool) -> str:
    """The grid in words, for a reader who cannot see it. It tells no more than the picture."""
    rows, columns = bounds(puzzle.letters)
    sentences = [say("crossword.grid", width=len(columns), height=len(rows))]
    for word in puzzle.words:
        known = letters and UNKNOWN not in word.answer
        sentences.append(
            say(
                "crossword.run_answer" if known else "crossword.run",
                name=puzzle.name(word) if numbers else say(DIRECTION_NAMES[word.direction]),
                answer=word.answer,
                first=str(word.cells[0]),
                last=str(word.cells[-1]),
            )
        )
    lone = puzzle.letters.keys() - {cell for word in puzzle.words for cell in word.cells}
    return " ".join(sentences + [say("crossword.lone", cell=str(cell)) for cell in sorted(lone)])


def guide(puzzle: FilledGrid, symmetry: Symmetry) -> str:
    """The mirror line of a symmetry or, for a half turn, an arrow round the centre."""
    left, top, width, height = frame(puzzle.letters, rulers=False)
    x, y = left + width // 2, top + height // 2
    path = {
        Symmetry.VERTICAL: f"M{x} {top}v{height}",
        Symmetry.HORIZONTAL: f"M{left} {y}h{width}",
        Symmetry.DIAGONAL: f"M{left} {top}l{width} {height}",
        Symmetry.ANTIDIAGONAL: f"M{left} {top + height}l{width} {-height}",
        Symmetry.HALF_TURN: f"M{x} {y}h.1m0-32a32 32 0 0 1 0 64m10-10-10 9 10 9",
    }[symmetry]
    dashes = "" if symmetry is Symmetry.HALF_TURN else ' stroke-dasharray="9 8"'
    line = f'<path d="{path}" fill="none" stroke-linecap="round"'
    halo = f'{line} stroke="#fff" stroke-width="7"/>'
    return f'{halo}{line} stroke="{ACCENT}" stroke-width="3.5"{dashes}/>'


def ring_svg(radii: Sequence[str]) -> str:
    """A round puzzle: words of one length run inwards to a last letter that they all share."""
    hub, step = 30, 32
    outer = hub + step * (len(radii[0]) - 1)

    def at(turns: float, radius: float) -> tuple[int, int]:
        angle = math.tau * turns / len(radii)
        return round(radius * math.sin(angle)), round(-radius * math.cos(angle))

    body = f'<circle r="{outer}" fill="#fff6c9" stroke="{INK}" stroke-width="{HEAVY}"/>'
    for radius in range(outer - step, hub - 1, -step):
        body += f'<circle r="{radius}" fill="#fff" stroke="{INK}" stroke-width="{THIN}"/>'
    for n, word in enumerate(radii):
        edge = "M{} {}L{} {}".format(*at(n + 0.5, hub), *at(n + 0.5, outer))
        body += f'<path d="{edge}" stroke="{INK}" stroke-width="{THIN}"/>'
        body += _text(*at(n - 0.36, outer - step / 2), str(n + 1), 12)
        for depth, letter in enumerate(word[:-1]):
            body += _text(*at(n, outer - step * (depth + 0.5)), letter, 20)
    body += _text(0, 0, radii[0][-1], 20)
    label = say("crossword.ring", ring="".join(word[0] for word in radii), radii=listed(radii))
    return _picture((-outer - 8, -outer - 8, 2 * outer + 16, 2 * outer + 16), body, label)


def _picture(box: Box, body: str, label: str) -> str:
    left, top, width, height = box
    return (
        f'<svg class="ttt-grid" xmlns="http://www.w3.org/2000/svg" width="{width}"'
        f' height="{height}" viewBox="{left} {top} {width} {height}" style="--span:{width / CELL}"'
        f' role="img" aria-label="{escape(label)}" fill="{INK}" text-anchor="middle"'
        f' font-family="system-ui,sans-serif">{body}</svg>'
    )


def _text(x: int, y: int, text: str, size: int) -> str:
    """Text centred on a point."""
    return f'<text x="{x}" y="{y + round(size * 0.36)}" font-size="{size}">{escape(text)}</text>'


def _square(puzzle: FilledGrid, cell: Cell, number: str, letters: str, state: str) -> str:
    white = cell in puzzle.letters
    parts = [f'<rect width="{CELL}" height="{CELL}" fill="{"#fff" if white else "none"}"/>']
    if cell in puzzle.circled:
        parts.append(f'<circle cx="20" cy="20" r="19" fill="none" stroke="{SHADE}"/>')
    if number:
        parts.append(
            f'<text x="3" y="12" font-size="11" text-anchor="start">{escape(number)}</text>'
        )
    if white and letters != UNKNOWN:
        size = min(21, 42 // len(puzzle.letters[cell]))
        parts.append(_text(21, 23, letters, size))
    place = f"translate({cell.column * CELL} {cell.row * CELL})"
    return f'<g transform="{place}"{state}>{"".join(parts)}</g>'


def _borders(puzzle: FilledGrid) -> str:
    thin: list[str] = []
    heavy: list[str] = []
    for cell in puzzle.letters:
        x, y = cell.column * CELL, cell.row * CELL
        for down, right, along in ((1, 0, "h"), (0, 1, "v")):
            before = thin if cell.step(-down, -right) in puzzle.letters else heavy
            before.append(f"M{x} {y}{along}{CELL}")
            if cell.step(down, right) not in puzzle.letters:
                heavy.append(f"M{x + right * CELL} {y + down * CELL}{along}{CELL}")
    return (
        f'<g stroke="{INK}" stroke-linecap="square">'
        f'<path class="inner" d="{"".join(thin)}" stroke-width="{THIN}"/>'
        f'<path class="outer" d="{"".join(heavy)}" stroke-width="{HEAVY}"/></g>'
    )


def _rulers(cells: Collection[Cell]) -> str:
    rows, columns = bounds(cells)
    above, beside = rows[0] * CELL - 13, columns[0] * CELL - 14
    names = [_text(x * CELL + CELL // 2, above, column_name(x), 14) for x in columns]
    names += [_text(beside, y * CELL + CELL // 2, str(y + 1), 14) for y in rows]
    return f'<g aria-hidden="true">{"".join(names)}</g>'
