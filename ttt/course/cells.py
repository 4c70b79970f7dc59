"""Reading a chapter's file, MyST Markdown or a notebook, into cells."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from ttt.course.fences import Block, blocks, split_options, split_yaml
from ttt.errors import InputError
from ttt.files import read_text
from ttt.locale import say

SIZE_LIMIT = 1_000_000
NOTEBOOK_SIZE_LIMIT = 50_000_000  # it may have been saved with its outputs

Visibility = Literal["show", "hide", "remove"]

_CELL_BREAK = re.compile(r"^\+\+\+(.*)$", re.MULTILINE)


class ChapterCell(NamedTuple):
    """A stretch of Markdown or a code cell.

    `line` is the line of the file on which it starts or, in a notebook, the cell's number.
    """

    is_code: bool
    source: str
    line: int
    tags: tuple[str, ...] = ()

    def visibility(self, part: Literal["input", "output", "cell"]) -> Visibility:
        """What the tags ask for a part of the cell. To hide is to put into a fold."""
        if f"remove-{part}" in self.tags:
            return "remove"
        return "hide" if f"hide-{part}" in self.tags else "show"


class Source(NamedTuple):
    """A chapter's front matter, or a notebook's metadata, and its cells."""

    settings: Mapping[str, Any]
    cells: tuple[ChapterCell, ...]


def read(path: Path) -> Source:
    """The chapter in a `.md` or `.ipynb` file."""
    limit = NOTEBOOK_SIZE_LIMIT if path.suffix == ".ipynb" else SIZE_LIMIT
    return _parse(path, read_text(path, limit))


def place(path: Path, cell: ChapterCell, line: int = 1) -> str:
    """Where a line of a cell is, for a message."""
    if path.suffix == ".ipynb":
        return say("book.place_in_notebook", path=str(path), cell=cell.line, line=line)
    return f"{path}:{cell.line + line - 1}"


@lru_cache(maxsize=128)
def _parse(path: Path, text: str) -> Source:
    settings, cells = (_from_notebook if path.suffix == ".ipynb" else _from_markdown)(path, text)
    return Source(settings, tuple(cell for cell in cells if cell.source))


def _from_markdown(path: Path, text: str) -> Source:
    front_matter, rest = split_yaml(text)
    start = 1 + text.count("\n") - rest.count("\n")
    cells: list[ChapterCell] = []
    prose: list[str] = []
    for block in blocks(rest, start):
        if block.directive in ("code-cell", "raw-cell") and len(block.indent) < 4:
            cells += _prose_cells(path, "\n".join(prose), start)
            cells += [_code_cell(path, block)] if block.directive == "code-cell" else []
            prose, start = [], block.line + block.text.count("\n") + 1
        else:
            prose.append(block.text)
    cells += _prose_cells(path, "\n".join(prose), start)
    return Source(_settings(front_matter, f"{path}:1"), tuple(cells))


def _prose_cells(path: Path, text: str, start: int) -> Iterator[ChapterCell]:
    """Prose, cut at each `+++` line, which may give the tags of what follows."""
    lines: list[str] = []
    tags: tuple[str, ...] = ()
    for block in blocks(text, start):
        for number, line in enumerate(block.text.split("\n"), block.line):
            if not block.fence and (cell_break := _CELL_BREAK.match(line)):
                yield _cell("\n".join(lines), start, tags, is_code=False)
                tags = _tags(_settings(cell_break[1], f"{path}:{number}"))
                lines, start = [], number + 1
            else:
                lines.append(line)
    yield _cell("\n".join(lines), start, tags, is_code=False)


def _code_cell(path: Path, block: Block) -> ChapterCell:
    where = f"{path}:{block.line}"
    if not block.closed or f"\n{block.fence}{{code-cell}}" in block.text:
        raise InputError(say("book.open_cell", place=where))
    options, code = split_options(block.body)
    start = block.line + 1 + block.body.count("\n") - code.count("\n")
    settings = _settings(options, where)
    if "load" in settings:
        code = read_text(path.parent / str(settings["load"]), SIZE_LIMIT)
    return _cell(code, start, _tags(settings), is_code=True)


def _cell(text: str, start: int, tags: tuple[str, ...], *, is_code: bool) -> ChapterCell:
    source = text.lstrip("\n")
    return ChapterCell(is_code, source.rstrip(), start + len(text) - len(source), tags)


def _settings(text: str, where: str) -> dict[str, Any]:
    try:
        settings = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError):
        settings = None
    if not isinstance(settings, dict):
        raise InputError(say("book.bad_options", place=where))
    return settings


def _tags(settings: Mapping[str, Any]) -> tuple[str, ...]:
    """A cell's tags. Jupyter Book also reads `remove_input` as `remove-input`."""
    tags = settings.get("tags") or []
    names = map(str, tags) if isinstance(tags, list) else re.findall(r"[^\s,]+", str(tags))
    return tuple(re.sub(r"^(hide|remove)_", r"\1-", name) for name in names)


def _from_notebook(path: Path, text: str) -> Source:
    try:
        notebook = json.loads(text)
        cells = [
            ChapterCell(
                cell["cell_type"] == "code", _text(cell), number, _tags(cell.get("metadata", {}))
            )
            for number, cell in enumerate(notebook["cells"], 1)
            if cell["cell_type"] != "raw"
        ]
        return Source(dict(notebook.get("metadata", {})), tuple(cells))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(say("book.bad_notebook", path=str(path))) from None


def _text(cell: Mapping[str, Any]) -> str:
    """A notebook cell's source, with any pasted picture in place of its name."""
    text = "".join(cell["source"]).strip("\n").rstrip()
    for name, forms in cell.get("attachments", {}).items():
        for kind, content in forms.items():
            address = f"data:{kind};base64,{''.join(''.join(content).split())}"
            for spelling in (name, name.replace(" ", "%20")):
                text = text.replace(f"attachment:{spelling}", address)
    return text
