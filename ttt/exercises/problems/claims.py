"""Checking what a solution says."""

from typing import Any

Facts = dict[str, Any]
"""Values by name. `draw` gives the problem's `Illustration`, in the current language."""


def claim(holds: object, what: str) -> None:
    """Unlike `assert`, this is never switched off."""
    if not holds:
        raise AssertionError(f"A problem's solution says that {what}, which is false.")
