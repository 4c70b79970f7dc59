"""ipuz, the open JSON format, in versions 1 and 2."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ttt.crossword.formats.draft import Draft, check_size, quoted, refusal
from ttt.crossword.formats.markup import plain_text
from ttt.crossword.grid import Cell, Direction
from ttt.crossword.letters import UNKNOWN
from ttt.crossword.puzzle import Clue, Puzzle
from ttt.crossword.words import WORD_NAMES
from ttt.locale import message, say

VERSION = 2

_NOTES = ("author", "copyright", "intro", "notes")
_READ = {"version", "kind", "dimensions", "puzzle", "solution", "clues", "block", "empty", "styles"}
_ABOUT_THE_FILE = {"origin", "uniqueid", "checksum", "volatile", "showenumerations"}
_IN_A_CLUE = {"number", "numbers", "label", "clue", "enumeration", "continued"}


def parse(source: str, draft: Draft) -> Draft:
    data = _load(source)
    _check_kind(data)
    _add_grid(data, draft)
    links: list[Clue] = []
    for heading, clues in _expect(data.get("clues") or {}, dict, "clues").items():
        if direction := _direction(heading):
            links += _add_clues(_expect(clues or [], list, f"clues.{heading}"), direction, draft)
        elif clues:
            draft.left_out.append(f"clues.{quoted(heading)}")
    _add_links(links, draft)
    draft.title = _prose(data.get("title"), "title", draft)
    draft.notes = [_prose(data.get(name), name, draft) for name in _NOTES]
    _leave_out(data, {"title", *_NOTES, *_READ, *_ABOUT_THE_FILE}, "", draft)
    return draft


def _load(source: str) -> dict[str, Any]:
    # The wrapper becomes spaces, so that an error's line and column are those of the file.
    wrapper = re.match(r"\s*ipuz\s*\(", source)
    if wrapper:
        inside = source[wrapper.end() :].rstrip().removesuffix(";").removesuffix(")")
        source = re.sub(r"\S", " ", wrapper[0]) + inside
    try:
        data: dict[str, Any] = _expect(
            json.loads(source, parse_int=str, strict=False), dict, "ipuz"
        )
    except json.JSONDecodeError as error:
        raise refusal("puzzle_file.json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise refusal("puzzle_file.nested") from None
    return data


def _check_kind(data: dict[str, Any]) -> None:
    version = re.search(r"(\d+)(\.\d+)?/?$", _scalar(data.get("version"), "version")[-30:])
    if version and int(version[1]) > VERSION:
        raise refusal("puzzle_file.version", version=version[1], known=VERSION)
    kinds = data.get("kind") or ["/crossword"]
    names = [_scalar(kind, "kind") for kind in (kinds if isinstance(kinds, list) else [kinds])]
    if not any("/crossword" in name for name in names):
        raise refusal("puzzle_file.kind", kind=quoted(names[0]))


def _rows(data: dict[str, Any], name: str, width: int, height: int) -> list[list[Any]]:
    rows = [_expect(row, list, name) for row in _expect(data.get(name), list, name)]
    check_size(max(map(len, rows), default=0), len(rows))
    if len(rows) != height or any(len(row) != width for row in rows):
        raise refusal("puzzle_file.dimensions", field=name, width=width, height=height)
    return rows


def _add_grid(data: dict[str, Any], draft: Draft) -> None:
    size = _expect(data.get("dimensions"), dict, "dimensions")
    sides = [_scalar(size.get(side), f"dimensions.{side}") for side in ("width", "height")]
    if not all(re.fullmatch(r"[0-9]{1,30}", side) for side in sides):
        raise refusal("puzzle_file.field", field="dimensions")
    width, height = map(int, sides)
    check_size(width, height)
    squares = _rows(data, "puzzle", width, height)
    solution = _rows(data, "solution", width, height) if data.get("solution") else None
    block, empty = (
        _scalar(data.get("block", "#"), "block"),
        _scalar(data.get("empty", "0"), "empty"),
    )
    for cell in (Cell(y, x) for y in range(height) for x in range(width)):
        entry = squares[cell.row][cell.column]
        square = entry if isinstance(entry, dict) else {"cell": entry}
        label = square.get("cell", empty)
        letters = _solved(solution[cell.row][cell.column], cell, draft) if solution else ""
        if label in (None, block) and letters not in ("", block, empty):
            raise refusal("puzzle_file.letter_in_block", cell=str(cell))
        if label not in (None, block) and letters != block:
            draft.letters[cell] = letters
            if label not in (empty, "", "0"):
                draft.labels[cell] = _scalar(label, f"puzzle, {cell}")
            _add_extras(square, cell, data, draft)
    # The sign for "empty" means that no letter is given. In a crossword of numbers, though, the
    # usual sign "0" is a digit of an answer.
    if not (empty == "0" and re.search("[1-9]", "".join(draft.letters.values()))):
        draft.letters |= {cell: UNKNOWN for cell, text in draft.letters.items() if text == empty}


def _solved(entry: Any, cell: Cell, draft: Draft) -> str:
    if isinstance(entry, dict):
        by_direction = {name: entry[name] for name in entry if _direction(name)}
        _leave_out(entry, {"value", "cell", *by_direction}, "solution.", draft)
        letters = (
            _solved(one, cell, draft) for one in by_direction.values() if type(one) is not dict
        )
        entry = entry.get("value") or list(dict.fromkeys(filter(None, letters)))
    if isinstance(entry, list):
        if len(entry) > 1:
            draft.left_out.append(say("puzzle_file.alternatives"))
        entry = entry[0] if entry else None
    return _scalar(entry, f"solution, {cell}")


def _add_extras(square: dict[str, Any], cell: Cell, data: dict[str, Any], draft: Draft) -> None:
    """A cell's given letter, its circle, and a number printed in another corner."""
    place = f"puzzle, {cell}"
    if given := _scalar(square.get("value"), place):
        draft.letters[cell] = given
        draft.given.add(cell)
    style = square.get("style") or {}
    if isinstance(style, str):
        style = _expect(data.get("styles") or {}, dict, "styles").get(style, {style: True})
    if _expect(style, dict, place).get("barred"):
        raise refusal("puzzle_file.bars", cell=str(cell))
    shown = set()
    if style.get("shapebg") == "circle":
        draft.circled.add(cell)
        shown.add("shapebg")
    marks = list(_expect(style.get("mark") or {}, dict, place).values())
    if len(marks) == 1 and cell not in draft.labels and _scalar(marks[0], place).isdigit():
        draft.labels[cell] = marks[0]
        shown.add("mark")
    _leave_out(style, shown, "style.", draft)
    _leave_out(square, {"cell", "style", "value"}, "puzzle.", draft)


def _add_clues(entries: list[Any], direction: Direction, draft: Draft) -> Iterator[Clue]:
    """Add one direction's clues, and yield a "See…" for each further word that they cover."""
    # Clues without numbers follow the words in order.
    shape = Puzzle(draft.letters)
    starts = [str(word.cells[0]) for word in shape.words if word.direction is direction]
    for at, entry in enumerate(entries):
        place = f"clues.{direction.title()}, {at + 1}"
        if isinstance(entry, list) and len(entry) == 2:
            entry = {"number": entry[0], "clue": entry[1]}
        clue = _expect({"clue": entry} if isinstance(entry, str) else entry, dict, place)
        numbers = clue.get("number") or clue.get("numbers") or clue.get("label") or ""
        first, *others = numbers if isinstance(numbers, list) else [numbers]
        label = _scalar(first, place) or "".join(starts[at : at + 1])
        text = _prose(clue.get("clue"), place, draft)
        lengths = _scalar(clue.get("enumeration"), place).strip("() ")
        if text and lengths and f"({lengths})" not in text:
            text += f" ({lengths})"
        draft.clues.append(Clue(direction, label, text))
        _leave_out(clue, _IN_A_CLUE, "clues.", draft)

        see = say("crossword.see", name=message(WORD_NAMES[direction], number=label))
        yield from (Clue(direction, _scalar(number, place), see) for number in others)
        for link in _expect(clue.get("continued") or [], list, place):
            heading = _scalar(_expect(link, dict, place).get("direction"), place)
            yield Clue(_direction(heading) or direction, _scalar(link.get("number"), place), see)


def _direction(heading: str) -> Direction | None:
    name = heading.partition(":")[0].lower()
    return Direction(name) if name in list(Direction) else None


def _add_links(links: list[Clue], draft: Draft) -> None:
    """Give a "See…" clue to each word that another word's clue covers, unless it has its own."""
    pointers = {(link.direction, link.label): link for link in links}
    draft.clues = [clue for clue in draft.clues if clue.text or clue[:2] not in pointers]
    clued = {clue[:2] for clue in draft.clues}
    draft.clues += [link for word, link in pointers.items() if word not in clued]


def _prose(value: Any, place: str, draft: Draft) -> str:
    text, lost = plain_text(_scalar(value, place))
    draft.left_out += lost
    return text


def _leave_out(fields: dict[str, Any], read: set[str], prefix: str, draft: Draft) -> None:
    draft.left_out += [
        prefix + quoted(name) for name in fields if fields[name] and name not in read
    ]


def _scalar(value: Any, place: str) -> str:
    """A string, or a whole number as `_load` left it; "" for null."""
    return "" if value is None else str(_expect(value, str, place))


def _expect(value: Any, kind: type, place: str) -> Any:
    if not isinstance(value, kind):
        raise refusal("puzzle_file.field", field=quoted(place))
    return value
