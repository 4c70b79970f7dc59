"""The text format of Across Lite, in versions 1 and 2: sections under headings such as <GRID>."""

import re

from ttt.crossword.formats.draft import Draft, check_size, quoted, refusal
from ttt.crossword.grid import Cell, Direction

SIGNATURE = re.compile(r"\s*<ACROSS PUZZLE( V2)?>", re.IGNORECASE)

_NOTES = ("AUTHOR", "COPYRIGHT", "NOTEPAD")
_READ = {"TITLE", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN", *_NOTES}
_NO_CELL = ".:"


def parse(source: str, draft: Draft) -> Draft:
    sections = _sections(source)
    _add_grid(sections, draft)
    for direction in Direction:
        draft.add_clues_in_order(direction, sections.get(direction.upper(), []))
    draft.title = " ".join(sections.get("TITLE", []))
    draft.notes = [" ".join(sections.get(name, [])) for name in _NOTES]
    unread = (name for name, lines in sections.items() if lines and name not in _READ)
    draft.left_out = [f"<{quoted(name)}>" for name in unread]
    return draft


def _sections(source: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in filter(None, map(str.strip, source.splitlines())):
        if heading := re.fullmatch(r"<([A-Za-z ]+2?)>", line):
            lines = sections.setdefault(heading[1].upper(), [])
        else:
            lines.append(line)
    return sections


def _add_grid(sections: dict[str, list[str]], draft: Draft) -> None:
    rows, rebus = sections.get("GRID", []), sections.get("REBUS", [])
    if not rows:
        raise refusal("puzzle_file.no_grid")
    check_size(max(map(len, rows)), len(rows))
    size = "".join("".join(sections.get("SIZE", [])).split()).lower()
    if {f"{len(row)}x{len(rows)}" for row in rows} != {size}:
        raise refusal("puzzle_file.across_lite_size", size=quoted(size))
    # "1:TEN:T" makes the sign 1 stand for TEN, and "MARK;" circles the small letters.
    several = {line[0]: line.split(":")[1] for line in rebus if line[1:2] == ":"}
    has_circles = any(line.upper().startswith("MARK") for line in rebus)
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign not in _NO_CELL:
                draft.letters[Cell(y, x)] = several.get(sign, sign)
                if has_circles and sign.islower():
                    draft.circled.add(Cell(y, x))
