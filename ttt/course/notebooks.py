"""Chapters as notebooks."""

import re
from itertools import groupby, pairwise
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

import nbformat
from markdown_it.token import Token
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from ttt.caching import fingerprint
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
from ttt.locale import DEFAULT_LANGUAGE, say, using_language

DATA_FILE_LIMIT = 500_000_000
CONTENTS = "00-contents.ipynb"
"""The zeros put it first in Jupyter's list of files."""

_EMBEDDED = re.compile(r"data:(image/(png|jpeg|gif|webp));base64,([\w+/=]+)")
_LOADED = re.compile(
    r"""(\bload\(\s*(?:path\s*=\s*)?r?["'])([^"']+)(\.toml)(?=["'])""", re.IGNORECASE
)
_IMPORT_OF_LABS = re.compile(r"^from ttt import .*\blabs\b.*(\n(from|import) .*)*", re.MULTILINE)
_SENTENCE = re.compile(r" *\S.*?(?:[.!?](?= )|$)", re.MULTILINE)
_UNPACKING = """\
# {why}
from pathlib import Path

for name, content in {files!r}.items():
    if not Path(name).exists():
        Path(name).write_bytes(content)"""


def notebook(
    chapter: Chapter, *, alone: bool = True, hides_solutions: bool = False
) -> nbformat.NotebookNode:
    """A chapter as a notebook with no outputs: Jupyter shows no board from a stored one.

    A notebook that travels `alone`, as a download does, carries the exercise files that it loads.
    One in a folder with the others ends with a link to the next.
    A lab that `hides_solutions` neither shows its model solutions nor speaks of them.
    """
    cells = [
        _code_cell(cell) if cell.is_code else _markdown_cell(to_markdown(tokens))
        for cell, tokens in plain_cells(chapter, link=_link, for_page=False)
        if cell.is_code or tokens
    ]
    if hides_solutions:
        _hide_solutions(cells)
    if code := [cell for cell in cells if cell.cell_type == "code"]:
        with using_language(chapter.language):
            setup = [*_language_setup(chapter, code), *(_carried(chapter, code) if alone else ())]
            hidden = [_code_cell(ChapterCell(True, one, 0, ("remove-cell",))) for one in setup]
            cells = [new_markdown_cell(say("book.run_all")), *hidden, *cells]
    if not alone:
        cells += _way_on(chapter)
    return _of_cells(cells, chapter.name)


def _of_cells(cells: list[Any], name: str) -> nbformat.NotebookNode:
    name = re.sub(r"[^a-zA-Z0-9-]", "_", name)[:50]
    for number, cell in enumerate(cells):
        cell["id"] = f"{name}-{number}"  # not random, so that two exports are the same
    made: nbformat.NotebookNode = new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return made


def as_file(made: nbformat.NotebookNode) -> bytes:
    """The notebook as Jupyter would save it."""
    return f"{nbformat.writes(made)}\n".encode()


def notebook_files(language: str, *, alone: bool = True) -> dict[str, bytes]:
    """An edition's notebooks, by file name."""
    return {
        f"{chapter.name}.ipynb": as_file(notebook(chapter, alone=alone))
        for chapter in chapters(language)
    }


def write_notebooks(
    folder: Path, language: str, *, with_contents: bool = False
) -> tuple[int, list[str]]:
    """Fill a folder with an edition's notebooks and the files that their cells use.

    Gives how many notebooks were written, and the files that were kept because they were edited.
    """
    notebooks, data = notebook_files(language, alone=False), {}
    if with_contents:
        data[CONTENTS] = as_file(_contents(language))
    for chapter in chapters(language):
        for name in data_files(chapter):
            beside_notebook = str(PurePosixPath(chapter.name).parent / name)
            data[beside_notebook] = read_bytes(chapter.path.parent / name, DATA_FILE_LIMIT)
    kept = Folder(folder, "notebooks").fill(notebooks | data)
    return len(notebooks.keys() - kept), kept


def _contents(language: str) -> nbformat.NotebookNode:
    """A numbered link to each chapter, in the book's order and under its parts."""
    with using_language(language):
        blocks = [f"# {say('book.chapters')}", say("book.notebooks_in_order")]
    for part, numbered in groupby(enumerate(chapters(language), 1), lambda pair: pair[1].part):
        blocks += [f"## {part}"] if part else []
        blocks.append("\n".join(f"{number}. {_link_to(one)}" for number, one in numbered))
    return _of_cells([new_markdown_cell("\n\n".join(blocks))], "contents")


def _way_on(chapter: Chapter) -> list[Any]:
    following = dict(pairwise(chapters(chapter.language))).get(chapter)
    if not following:
        return []
    with using_language(chapter.language):
        return [new_markdown_cell(f"**{say('book.next_turn')}** {_link_to(following, chapter)}")]


def _link_to(chapter: Chapter, beside: Chapter | None = None) -> str:
    title = re.sub(r"[][\\*_`<$]", r"\\\g<0>", chapter.title)
    up = "../" * beside.name.count("/") if beside else ""
    return f"[{title}]({up}{quote(chapter.name)}.ipynb)"


def _hide_solutions(cells: list[Any]) -> None:
    """The call goes into the cell that imports `labs`, which a learner cannot skip."""
    for cell in cells:
        if cell.cell_type == "code":
            cell.source = _IMPORT_OF_LABS.sub(r"\g<0>\n\nlabs.hide_solutions()", cell.source)
        else:
            cell.source = _SENTENCE.sub(
                lambda sentence: "" if "labs.solution" in sentence[0] else sentence[0], cell.source
            )


def _language_setup(chapter: Chapter, code: list[Any]) -> list[str]:
    """The site runs a chapter in its edition's language, but a kernel has to be told it."""
    is_set = chapter.language == DEFAULT_LANGUAGE or any("use_language(" in c.source for c in code)
    return [] if is_set else [f'import ttt\n\nttt.use_language("{chapter.language}")']


def _carried(chapter: Chapter, code: list[Any]) -> list[str]:
    """Code that writes out the chapter's exercise files. The cells are changed to load those.

    Each is named by its content, so that two notebooks in one folder cannot get each other's.
    """
    beside, files = data_files(chapter), {}

    def renamed(call: re.Match[str]) -> str:
        if PurePosixPath(call[2] + call[3]).as_posix() not in beside:
            return call[0]
        path = chapter.path.parent / (call[2] + call[3])
        name = f"{path.stem}-{fingerprint(path)[:6]}.toml"
        files[name] = read_bytes(path, MAX_FILE_SIZE)
        return call[1] + name

    for cell in code:
        cell.source = _LOADED.sub(renamed, cell.source)
    return [_UNPACKING.format(why=say("book.unpacks_exercises"), files=files)] if files else []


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
