"""The files that a chapter's text brings in: pictures, and text that is included."""

import base64
import mimetypes
import re
from html import unescape
from os.path import isfile  # unlike Path.is_file, it does not raise for a name that is too long
from pathlib import Path
from urllib.parse import unquote

from ttt.course.chapters import SUFFIXES, Chapter
from ttt.course.links import is_outside
from ttt.course.settings import SIZE_LIMIT
from ttt.course.syntax import Directive
from ttt.errors import InputError
from ttt.files import read_bytes, read_text
from ttt.home import HOME
from ttt.locale import say

PICTURE_LIMIT = 10_000_000

# A comment is matched too, so that a picture in it is passed over.
_IMAGE_SOURCE = re.compile(r"""(?s:<!--.*?(?:-->|\Z))|(<img\b[^<>]*?\bsrc=(["']))(.*?)(?=\2)""")


def embedded(chapter: Chapter, address: str) -> str:
    """An address that holds the picture itself, unless the picture is outside the book."""
    if is_outside(address):
        return address
    path = _file(chapter, unquote(address))
    content = base64.b64encode(read_bytes(path, PICTURE_LIMIT)).decode()
    return f"data:{mimetypes.guess_type(path)[0] or 'image/png'};base64,{content}"


def with_pictures(chapter: Chapter, html: str) -> str:
    """An author's own HTML, with the picture of each `<img>` inside it."""

    def embed(image: re.Match[str]) -> str:
        if not image[3] or is_outside(image[3]):
            return image[0]
        return image[1] + embedded(chapter, unescape(image[3]))

    return _IMAGE_SOURCE.sub(embed, html)


def included(chapter: Chapter, directive: Directive) -> str:
    """The part of a file that `{include}` or `{literalinclude}` asks for."""
    options = directive.options
    lines = read_text(_file(chapter, directive.argument), SIZE_LIMIT).splitlines(keepends=True)
    ends = (options.get(name, "") for name in ("start-line", "end-line"))
    text = "".join(lines[slice(*(int(end) if end.isdecimal() else None for end in ends))])
    if mark := options.get("start-after"):
        text = text.partition(mark)[2]
    if mark := options.get("end-before"):
        text = text.partition(mark)[0]
    return text


def title_at(chapter: Chapter, target: str) -> str:
    """The words for a link that has none: the title of the chapter that it leads to."""
    stem = re.sub(r"(\.md|\.ipynb)?(#.*)?$", "", target, count=1)
    paths = list(filter(isfile, (chapter.path.parent / (stem + end) for end in SUFFIXES)))
    return Chapter(stem, "", "", paths[0]).title if paths else target.lstrip("#")


def _file(chapter: Chapter, name: str) -> Path:
    path = HOME / name[1:] if name.startswith("/") else chapter.path.parent / name
    if not isfile(path):  # noqa: PTH113
        raise InputError(say("book.no_file", name=name))
    return path
