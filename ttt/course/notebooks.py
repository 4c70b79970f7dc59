"""Chapters as notebooks."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from ttt.course.chapters import Chapter, chapters
from ttt.course.links import chapter_name, relinked
from ttt.locale import say, using_language

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebook(chapter: Chapter) -> nbformat.NotebookNode:
    """A chapter as a notebook with no outputs: Jupyter shows no board from a stored one."""
    cells = [
        new_code_cell(cell.source)
        if cell.is_code
        else new_markdown_cell(relinked(cell.source, _notebook_address))
        for cell in chapter.cells
    ]
    with using_language(chapter.language):
        cells.insert(0, new_markdown_cell(say("book.run_all")))
    for number, cell in enumerate(cells):
        cell["id"] = f"{chapter.name}-{number}"  # not random, so that two exports are the same
    made: nbformat.NotebookNode = new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return made


def notebook_files(language: str) -> dict[str, bytes]:
    """An edition's notebooks, by file name."""
    return {
        f"{chapter.name}.ipynb": f"{nbformat.writes(notebook(chapter))}\n".encode()
        for chapter in chapters(language)
    }


def _notebook_address(target: str) -> str | None:
    """Only chapters are beside a notebook; the site's other files are not."""
    name = chapter_name(target)
    return f"{name}.ipynb" if name else None
