"""Telling the assignments from the hand-ins among the words of `ttt grade`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ttt import files
from ttt.assign.stored.assignment import FILE_NAME, MAX_FILE_SIZE, Assignment, read_assignment
from ttt.errors import InputError


def assignments_and_sources(
    first: Path, others: Sequence[str]
) -> tuple[list[Assignment], list[str]]:
    """Sort the arguments into assignments and sources of hand-ins.

    A folder that is named a second time, as in `ttt grade 7b 7b`, is searched for codes.
    """
    assignments, sources = [read_assignment(first)], []
    for word in others:
        other = read_assignment(Path(word)) if _is_assignment(Path(word)) else None
        if other and other not in assignments:
            assignments.append(other)
        else:
            sources.append(word)
    return assignments, sources


def _is_assignment(path: Path) -> bool:
    """Whether the path is an assignment, even a damaged one. A chat may be a JSON file too."""
    if path.suffix.lower() != ".json":
        return os.path.lexists(path / FILE_NAME)
    try:
        start = files.read_json_text(path, MAX_FILE_SIZE)[:5_000]
    except InputError:
        return False  # the error is reported when the file is searched for codes
    return all(re.search(rf'"{field}"\s*:\s*\[', start) for field in ("chapters", "exercises"))
