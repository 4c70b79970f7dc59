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
    """An assignment that is named again is a place to look for codes, as in `ttt grade 7b 7b`."""
    assignments, sources = [read_assignment(first)], []
    for word in others:
        other = read_assignment(Path(word)) if _is_assignment(Path(word)) else None
        if other and other not in assignments:
            assignments.append(other)
        else:
            sources.append(word)
    return assignments, sources


def _is_assignment(path: Path) -> bool:
    """Whether it is meant as one, even if damaged. A chat may be exported as JSON too."""
    if path.suffix.lower() != ".json":
        return os.path.lexists(path / FILE_NAME)
    try:
        start = files.read_json_text(path, MAX_FILE_SIZE)[:5_000]
    except InputError:
        return False  # and reading it for codes will name the cause
    return all(re.search(rf'"{field}"\s*:\s*\[', start) for field in ("chapters", "exercises"))
