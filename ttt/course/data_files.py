"""The files beside a chapter that its cells use, and that its notebook therefore needs."""

import os
import re
from pathlib import PurePosixPath

from ttt.course.chapters import SUFFIXES, Chapter

_NAMED = re.compile(r"""["']([^"'\n\0]{1,200}\.\w{1,10})["']""")
_IMPORTED = re.compile(r"^\s*(?:from|import) +(\w+)", re.MULTILINE)


def data_files(chapter: Chapter) -> list[str]:
    """Those in its folder, or below it, that a cell names in quotes or imports."""
    code = "\n".join(cell.source for cell in chapter.cells if cell.is_code)
    names = [*_NAMED.findall(code), *(f"{module}.py" for module in _IMPORTED.findall(code))]
    return [
        path.as_posix()
        for path in dict.fromkeys(map(PurePosixPath, names))
        if not (path.is_absolute() or ".." in path.parts or path.suffix in SUFFIXES)
        and os.path.isfile(chapter.path.parent / path)  # noqa: PTH113 (Path.is_file may raise)
    ]
