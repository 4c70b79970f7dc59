"""The facts behind the book's problems: their answers, figures and pictures, all computed.

A problem names its function as `facts`. Each value that the function gives takes the place of
`$name` in the problem's fields. A claim that turns out false stops the build.
"""

from collections.abc import Callable, Mapping
from functools import cache
from string import Template
from typing import Any

from ttt.exercises.problems import counting, strategies
from ttt.exercises.problems.claims import Facts

_FACTS: dict[str, Callable[[], Facts]] = {
    "two-moves": counting.two_moves,
    "first-moves": counting.first_moves,
    "quick-wins": counting.quick_wins,
    "six-blocks": counting.six_blocks,
    "seven-blocks": counting.seven_blocks,
    "shortest-game": counting.shortest_game,
    "trick-broken": counting.trick_broken,
    "tree": strategies.tree,
    "gap": strategies.gap,
    "twins": strategies.twins,
    "stealing": strategies.stealing,
    "stealing-fails": strategies.stealing_fails,
    "pairing": strategies.pairing,
    "no-pairing": strategies.no_pairing,
    "line-loses": strategies.line_loses,
}


def with_facts(table: dict[str, Any]) -> dict[str, Any]:
    """An exercise of the book's, with whatever it leaves to the program filled in."""
    if "facts" not in table:
        return table
    facts = _facts(table["facts"])
    filled = {name: _filled(value, facts) for name, value in table.items() if name != "facts"}
    return filled | ({"illustration": facts["draw"]()} if "draw" in facts else {})


@cache
def _facts(name: str) -> Facts:
    return _FACTS[name]()


def _filled(value: Any, facts: Mapping[str, Any]) -> Any:
    if isinstance(value, dict):
        return {name: _filled(item, facts) for name, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, facts) for item in value]
    if not isinstance(value, str):
        return value
    is_one_fact = value.startswith("$") and value[1:] in facts
    return facts[value[1:]] if is_one_fact else Template(value).substitute(facts)
