"""Chapters as notebooks."""

import re
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from ttt.course.cells import ChapterCell
from ttt.course.chapters import Chapter, chapters
from ttt.course.links import chapter_name, relinked
from ttt.course.myst import plain_markdown
from ttt.course.processes import KERNEL
from ttt.locale import say, using_language

_EMBEDDED = re.compile(r"data:(image/(png|jpeg|gif|webp));base64,([\w+/=]+)")


def notebook(chapter: Chapter) -> nbformat.NotebookNode:
    """A chapter as a notebook with no outputs: Jupyter shows no board from a stored one."""
    with using_language(chapter.language):
        cells = [
            _code_cell(cell) if cell.is_code else _markdown_cell(cell, chapter)
            for cell in chapter.cells
            if cell.is_code or cell.visibility("cell") != "remove"
        ]
        if any(cell.is_code for cell in chapter.cells):
            cells.insert(0, new_markdown_cell(say("book.run_all")))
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


def _code_cell(cell: ChapterCell) -> Any:
    """What a page hides or removes is only collapsed here, since later cells may need it."""
    parts = {"source_hidden": cell.visibility("input"), "outputs_hidden": cell.visibility("output")}
    whole = cell.visibility("cell")
    collapsed = {name: True for name, part in parts.items() if (part, whole) != ("show", "show")}
    metadata = {"tags": list(dict.fromkeys(cell.tags)), "jupyter": collapsed}
    return new_code_cell(cell.source, metadata={k: v for k, v in metadata.items() if v})


def _markdown_cell(cell: ChapterCell, chapter: Chapter) -> Any:
    attachments: dict[str, dict[str, str]] = {}

    def attach(picture: re.Match[str]) -> str:
        name = f"picture-{len(attachments) + 1}.{picture[2]}"
        attachments[name] = {picture[1]: picture[3]}
        return f"attachment:{name}"

    text = relinked(plain_markdown(cell.source, chapter, styled=False), _notebook_address)
    text = _EMBEDDED.sub(attach, text)
    return new_markdown_cell(text, **({"attachments": attachments} if attachments else {}))


def _notebook_address(target: str) -> str | None:
    """Only chapters are beside a notebook; the site's other files are not."""
    name = chapter_name(target)
    return f"{name}.ipynb" if name else None
