"""Programming tasks that check themselves, and games to play with the finished code."""

from importlib import import_module
from typing import TYPE_CHECKING

from ttt.geometry import outcome as winner
from ttt.labs.report import Report

if TYPE_CHECKING:
    from ttt.labs.boards.ladder import Climb, climb
    from ttt.labs.boards.playing import play
    from ttt.labs.boards.refereeing import referee
    from ttt.labs.help import check, hide_solutions, hint, solution

__all__ = [
    "Climb",
    "Report",
    "check",
    "climb",
    "hide_solutions",
    "hint",
    "play",
    "referee",
    "solution",
    "winner",
]

# Python runs this file before any other module of the package. These names are imported on first
# use, so that the tasks and their checks also load where Jupyter and psutil are missing.
_MODULES = {
    "check": "help",
    "hide_solutions": "help",
    "hint": "help",
    "solution": "help",
    "Climb": "boards.ladder",
    "climb": "boards.ladder",
    "play": "boards.playing",
    "referee": "boards.refereeing",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
