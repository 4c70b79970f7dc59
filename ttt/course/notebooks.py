"""Chapters as notebooks."""

import re
from pathlib import Path, PurePosixPath
from typing import Any

import nbformat
from markdown_it.token import Token
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from ttt.course.cells import ChapterCell
from ttt.course.chapters import Chapter, chapters
from ttt.course.data_files import data_files
from ttt.course.links import chapter_name
from ttt.course.plain import plain_cells, to_markdown
from ttt.course.plain.tokens import link
from ttt.course.processes import KERNEL
from ttt.exercises.reading import MAX_FILE_SIZE
from ttt.files import read_bytes
from ttt.folders import Folder
from ttt.locale import say, using_language

DATA_FILE_LIMIT = 500_000_000

_EMBEDDED = re.compile(r"data:(image/(png|jpeg|gif|webp));base64,([\w+/=]+)")
_EXERCISE_FILE = re.compile(r"""\bload\(\s*["']([^"']+\.toml)["']""", re.IGNORECASE)
_UNPACKING = """\
# {why}
from pathlib import Path

for name, content in {files!r}.items():
    if not Path(name).exists():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)"""


def notebook(chapter: Chapter) -> nbformat.NotebookNode:
    """A chapter as a notebook with no outputs: Jupyter shows no board from a stored one."""
    cells = [
        _code_cell(cell) if cell.is_code else _markdown_cell(to_markdown(tokens))
        for cell, tokens in plain_cells(chapter, link=_link, for_page=False)
        if cell.is_code or tokens
    ]
    if any(cell.is_code for cell in chapter.cells):
        with using_language(chapter.language):
            cells = [new_markdown_cell(say("book.run_all")), *_exercise_cells(chapter), *cells]
    name = re.sub(r"[^a-zA-Z0-9-]", "_", chapter.name)[:50]
    for number, cell in enumerate(cells):
        cell["id"] = f"{name}-{number}"  # not random, so that two exports are the same
    made: nbformat.NotebookNode = new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return made


def notebook_files(language: str) -> dict[str, bytes]:
    """An edition's notebooks, by file name."""
    return {
        f"{chapter.name}.ipynb": f"{nbformat.writes(notebook(chapter))}\n".encode()
        for chapter in chapters(language)
    }


def write_notebooks(folder: Path, language: str) -> tuple[int, list[str]]:
    """Fill a folder with an edition's notebooks and the files that their cells use.

    Gives how many notebooks were written, and the files that were kept because they were edited.
    """
    notebooks, data = notebook_files(language), {}
    for chapter in chapters(language):
        for name in data_files(chapter):
            beside_notebook = str(PurePosixPath(chapter.name).parent / name)
            data[beside_notebook] = read_bytes(chapter.path.parent / name, DATA_FILE_LIMIT)
    kept = Folder(folder, "notebooks").fill(notebooks | data)
    return len(notebooks.keys() - kept), kept


def _exercise_cells(chapter: Chapter) -> list[Any]:
    """A cell that carries the chapter's own exercises, for a notebook that is downloaded alone."""
    loaded = _EXERCISE_FILE.findall("\n".join(one.source for one in chapter.cells if one.is_code))
    names = [name for name in data_files(chapter) if name in map(str, map(PurePosixPath, loaded))]
    files = {name: read_bytes(chapter.path.parent / name, MAX_FILE_SIZE) for name in names}
    code = _UNPACKING.format(why=say("book.unpacks_exercises"), files=files)
    return [_code_cell(ChapterCell(True, code, 0, ("remove-cell",)))] if files else []


def _code_cell(cell: ChapterCell) -> Any:
    """What a page hides or removes is only collapsed here, since later cells may need it."""
    parts = {"source_hidden": cell.visibility("input"), "outputs_hidden": cell.visibility("output")}
    whole = cell.visibility("cell")
    collapsed = {name: True for name, part in parts.items() if (part, whole) != ("show", "show")}
    metadata = {"tags": list(dict.fromkeys(cell.tags)), "jupyter": collapsed}
    return new_code_cell(cell.source, metadata={k: v for k, v in metadata.items() if v})


def _markdown_cell(markdown: str) -> Any:
    """Pictures become attachments, so that the cell's text stays short enough to edit."""
    attachments: dict[str, dict[str, str]] = {}

    def attach(picture: re.Match[str]) -> str:
        name = f"picture-{len(attachments) + 1}.{picture[2]}"
        attachments[name] = {picture[1]: picture[3]}
        return f"attachment:{name}"

    text = _EMBEDDED.sub(attach, markdown)
    return new_markdown_cell(text, **({"attachments": attachments} if attachments else {}))


def _link(target: str, words: list[Token]) -> list[Token]:
    """Only chapters are beside a notebook, so a link to another file leaves just its words."""
    name = chapter_name(target)
    return link(f"{name}.ipynb", words) if name else words
