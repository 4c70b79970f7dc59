"""House rules: three changes to the book's rules that other players make."""

from dataclasses import dataclass, fields
from functools import cached_property
from itertools import product

from ttt.errors import InputError, RecordError, kind_of
from ttt.locale import Argument, listed, message, say

TITLES = {
    "play-in-won-blocks": "house.play_in_won_blocks",
    "drawn-blocks-count": "house.drawn_blocks_count",
    "most-blocks-wins": "house.most_blocks_wins",
}
"""Each house rule's name in a link or a file, and the message that states it."""


@dataclass(frozen=True, repr=False)
class Rules:
    """Which house rules are in force. `Rules()` has none: those are the book's rules."""

    play_in_won_blocks: bool = False
    """A won block is played in until it is full, and stays with its first owner."""
    drawn_blocks_count: bool = False
    """A drawn block counts for both players. If both get a line at once, the game is drawn."""
    most_blocks_wins: bool = False
    """With no line and no move left, the player with more blocks wins."""

    def __post_init__(self) -> None:
        for field in fields(self):
            if (value := getattr(self, field.name)) not in (True, False):
                raise InputError(
                    say("house_error.not_a_switch", name=field.name, text=repr(value)[:40])
                )

    @classmethod
    def named(cls, names: str) -> "Rules":
        """The rules that a text names, such as "drawn-blocks-count, most-blocks-wins"."""
        wanted = names.lower().replace("_", "-").replace(",", " ").split()
        for name in wanted:
            if name not in TITLES:
                raise RecordError(say("house.unknown", name=name[:40], known=listed(TITLES)))
        return cls(*(name in wanted for name in TITLES))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The names of the house rules that are in force."""
        return tuple(name for name in TITLES if getattr(self, name.replace("-", "_")))

    @property
    def text(self) -> str:
        """The names as one text, which `named` reads back. The browser holds rules in this form."""
        return " ".join(self.names)

    def notice(self) -> Argument:
        """The sentence that tells a player which house rules are in force, if any is."""
        if not self.names:
            return ""
        stated = "; ".join(say(TITLES[name]) for name in self.names)
        return message("house.one" if len(self.names) == 1 else "house.several", rules=stated)

    def others(self) -> list["Rules"]:
        """The seven other sets of rules. Those that differ least from these come first."""
        return sorted(EVERY_RULES, key=lambda one: len({*one.names} ^ {*self.names}))[1:]

    def __repr__(self) -> str:
        return f"Rules({', '.join(name.replace('-', '_') + '=True' for name in self.names)})"


BOOK_RULES = Rules()
EVERY_RULES = tuple(Rules(*switches) for switches in product((False, True), repeat=len(TITLES)))


def checked_rules(rules: object) -> Rules:
    """The argument `rules`, once it is known to be of the right type."""
    if not isinstance(rules, Rules):
        raise InputError(say("house_error.not_rules", kind=kind_of(rules)))
    return rules


def refuse_house_rules(rules: Rules) -> None:
    """Raise an error if any house rule is in force, for code that knows only the book's rules."""
    if rules.names:
        raise InputError(say("house_error.book_rules_only", rules=repr(rules)))
