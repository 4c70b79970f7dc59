"""The book's settings: `_config.yml`, `_toc.yml` and the YAML in a chapter."""

from functools import cache
from typing import Any

import yaml

from ttt.errors import InputError
from ttt.files import read_text
from ttt.home import HOME
from ttt.locale import say

SIZE_LIMIT = 1_000_000
"""In bytes, for a file of settings or of Markdown."""


@cache
def configuration() -> dict[str, Any]:
    """What `_config.yml` holds."""
    path = HOME / "_config.yml"
    return mapping(read_text(path, SIZE_LIMIT), str(path))


@cache
def table_of_contents() -> dict[str, Any]:
    """What `_toc.yml` holds."""
    path = HOME / "_toc.yml"
    try:
        toc = yaml.safe_load(read_text(path, SIZE_LIMIT))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(say("book.bad_contents", place=f"{path}:{line}")) from None
    if not isinstance(toc, dict) or "root" not in toc:
        raise InputError(say("book.bad_contents", place=f"{path}:1"))
    return toc


def mapping(text: str, place: str) -> dict[str, Any]:
    """The names and values in some YAML. An error names `place`."""
    try:
        settings = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError):
        settings = None
    if not isinstance(settings, dict):
        raise InputError(say("book.bad_options", place=place))
    return settings
