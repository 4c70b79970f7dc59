"""Parsing a chapter's file, MyST Markdown or a notebook, into cells.

This is the only place where a chapter's Markdown is parsed. The site, the lessons and the
notebooks are all made from these tokens, so they agree on what the author wrote.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from markdown_it.token import Token
from myst_parser.config.main import MdParserConfig

from ttt.course.cells import ChapterCell
from ttt.course.settings import SIZE_LIMIT, mapping
from ttt.course.syntax import directive_name, parser_for, read_directive, syntax_for
from ttt.errors import InputError
from ttt.files import decode, read_bytes, read_text
from ttt.locale import say

NOTEBOOK_SIZE_LIMIT = 50_000_000  # it may have been saved with its outputs


class ParsedChapter(NamedTuple):
    settings: Mapping[str, Any]
    """The front matter, or a notebook's metadata."""
    cells: Sequence[ChapterCell]
    syntax: MdParserConfig
    definitions: dict[str, Any]
    """The parser's notes of link references and footnotes, which a directive's body may use."""


def parse(path: Path) -> ParsedChapter:
    """The chapter in a `.md` or `.ipynb` file."""
    if path.suffix == ".ipynb":
        return _notebook(path, read_bytes(path, NOTEBOOK_SIZE_LIMIT))
    return _markdown(path, read_bytes(path, SIZE_LIMIT))


@lru_cache(maxsize=128)
def _markdown(path: Path, data: bytes) -> ParsedChapter:
    text, where = decode(data), f"{path}:1"
    settings = mapping(_front_matter(text, where), where)
    syntax = syntax_for(settings, where)
    definitions: dict[str, Any] = {}
    tokens = parser_for(syntax).parse(f"{text}\n", definitions)
    cells = [cell for cell in _cells(path, text.split("\n"), tokens) if cell.source]
    return ParsedChapter(settings, cells, syntax, definitions)


def _front_matter(text: str, where: str) -> str:
    """It is read ahead of the rest, because it may change the syntax of the rest."""
    first_pass = parser_for(syntax_for({}, where)).disable("inline").parse(text)
    return "".join(token.content for token in first_pass[:1] if token.type == "front_matter")


def _cells(path: Path, lines: list[str], tokens: list[Token]) -> Iterator[ChapterCell]:
    """Code cells and `+++` lines cut the prose. A `+++` line may give the tags of what follows."""
    prose: list[Token] = []
    start = 0
    tags: tuple[str, ...] = ()
    for token in tokens:
        kind = directive_name(token) or token.type
        is_cut = kind in ("code-cell", "raw-cell", "myst_block_break", "front_matter")
        if not (is_cut and token.level == 0 and token.map):
            prose.append(token)
            continue
        first, after = token.map
        yield _cell(False, "\n".join(lines[start:first]), start + 1, tags, prose)
        where = f"{path}:{first + 1}"
        if kind == "code-cell":
            yield _code_cell(path, token, first + 1, after - first)
        prose, start = [], after
        tags = _tags(mapping(token.content, where)) if kind == "myst_block_break" else ()
    yield _cell(False, "\n".join(lines[start:]), start + 1, tags, prose)


def _code_cell(path: Path, token: Token, line: int, length: int) -> ChapterCell:
    where = f"{path}:{line}"
    is_closed = length == token.content.count("\n") + 2
    if not is_closed or f"\n{token.markup}{{code-cell}}" in f"\n{token.content}":
        raise InputError(say("book.open_cell", place=where))
    cell = read_directive(token, yaml_options=True)
    if cell.has_bad_options:
        raise InputError(say("book.bad_options", place=where))
    code = cell.body
    if "load" in cell.options:
        code = read_text(path.parent / str(cell.options["load"]), SIZE_LIMIT)
    return _cell(True, code, line + 1 + cell.body_offset, _tags(cell.options))


def _cell(
    is_code: bool, text: str, line: int, tags: tuple[str, ...], tokens: Sequence[Token] = ()
) -> ChapterCell:
    source = text.lstrip("\n")
    return ChapterCell(is_code, source.rstrip(), line + len(text) - len(source), tags, tokens)


def _tags(settings: Mapping[str, Any]) -> tuple[str, ...]:
    """A cell's tags. Jupyter Book also reads `remove_input` as `remove-input`."""
    tags = settings.get("tags") or []
    names = map(str, tags) if isinstance(tags, list) else re.findall(r"[^\s,]+", str(tags))
    return tuple(re.sub(r"^(hide|remove)_", r"\1-", name) for name in names)


@lru_cache(maxsize=16)
def _notebook(path: Path, data: bytes) -> ParsedChapter:
    text = decode(data)
    try:
        notebook = json.loads(text)
        settings = dict(notebook.get("metadata", {}))
        saved = [
            (cell["cell_type"], _text(cell), number, _tags(cell.get("metadata", {})))
            for number, cell in enumerate(notebook["cells"], 1)
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(say("book.bad_notebook", path=str(path))) from None
    syntax = syntax_for(settings, str(path))
    parser = parser_for(syntax)
    definitions: dict[str, Any] = {}
    # The empty first line keeps a rule, `---`, at the top of a cell from being front matter.
    prose = {number: f"\n{source}\n" for kind, source, number, _ in saved if kind == "markdown"}
    for source in prose.values():  # a cell may use a link reference that a later one defines
        parser.parse(source, definitions)
    tokens = {number: parser.parse(source, dict(definitions)) for number, source in prose.items()}
    cells = [
        ChapterCell(kind == "code", source, number, tags, tokens.get(number, ()))
        for kind, source, number, tags in saved
        if source and kind != "raw"
    ]
    return ParsedChapter(settings, cells, syntax, definitions)


def _text(cell: Mapping[str, Any]) -> str:
    """A notebook cell's source, with each pasted picture itself in place of its name."""
    text = "".join(cell["source"]).strip("\n").rstrip()
    addresses = {
        f"attachment:{spelling}": f"data:{kind};base64,{''.join(''.join(content).split())}"
        for name, forms in cell.get("attachments", {}).items()
        for spelling in (name, name.replace(" ", "%20"), quote(name))
        for kind, content in forms.items()
    }
    for name in sorted(addresses, key=len, reverse=True):  # one name may be the start of another
        text = text.replace(name, addresses[name])
    return text
