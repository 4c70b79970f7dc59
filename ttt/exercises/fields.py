"""The fields of one exercise, read with checks that name the field at fault."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from ttt.drawing import Layout, places_in
from ttt.errors import InputError
from ttt.formulas import FORMULA, check_formulas
from ttt.geometry import SYMMETRIES, Symmetry, block_at, place_of
from ttt.locale import listed, say

MAX_TEXT_LENGTH = 2_000
MAX_ITEMS = 20

_PLACE_IN_BRACES = re.compile(r"\{([A-I][1-9]?|[1-9])\}")
_FORMULA_OR_PLACE = re.compile(f"{FORMULA.pattern}|{_PLACE_IN_BRACES.pattern}")
_BARE_PLACE = re.compile(r"\b([A-Ia-iАВСЕНавсен][1-9]|[A-Ib-i1-9])\b")
_NOT_A_VALUE: dict[type, str] = {
    str: "exercise_error.not_str",
    int: "exercise_error.not_int",
    bool: "exercise_error.not_bool",
    list: "exercise_error.not_list",
}
_NOT_A_LIST: dict[type, str] = {
    str: "exercise_error.not_list_of_str",
    dict: "exercise_error.not_list_of_dict",
}

T = TypeVar("T")


class Fields:
    """A field with no default is required. Names and keywords may be in any letter case."""

    def __init__(self, table: Mapping[str, Any], symmetry: Symmetry = SYMMETRIES[0]) -> None:
        self.symmetry = symmetry
        self.has_board = True
        """A kind that has no board sets this to false before it reads any text."""
        self._table: dict[str, Any] = {}
        for name, value in table.items():
            if str(name).lower() in self._table:
                raise InputError(say("exercise_error.twice", name=str(name).lower()[:40]))
            self._table[str(name).lower()] = value
        self._asked: set[str] = set()
        self._inner: list[Fields] = []
        self._prose: list[str] = []

    def has(self, name: str) -> bool:
        self._asked.add(name)
        return name in self._table

    def string(self, name: str, default: str | None = None) -> str:
        """Text to be taken as it is, such as a record."""
        return self._short(name, self._get(name, str, default))

    def text(self, name: str, default: str | None = None) -> str:
        """Words for the learner. A place in braces, as in "{E3}", turns with the board."""
        return self._worded(self.string(name, default))

    def filled_text(self, name: str) -> str:
        """The same for words without which the exercise would make no sense."""
        if not (text := self.text(name)):
            raise InputError(say("exercise_error.empty", name=name))
        return text

    def texts(self, name: str) -> list[str]:
        """An optional list of texts. One text alone is a list of one."""
        if isinstance(self._table.get(name), str):
            return [self.text(name)]
        return [self._worded(self._short(name, text)) for text in self._list(name, str, [])]

    def keyword(self, name: str, known: Collection[str], default: str | None = None) -> str:
        typed = self.string(name, default)
        for keyword in known:
            if re.sub("[ _]", "-", typed.strip()).lower() == keyword.lower():
                return keyword
        raise InputError(
            say("exercise_error.unknown", name=name, text=typed, known=listed(known, "or"))
        )

    def number(self, name: str, least: int, most: int, default: int | None = None) -> int:
        number = self._get(name, int, default)
        if not least <= number <= most:
            raise InputError(say("exercise_error.range", name=name, least=least, most=most))
        return number

    def flag(self, name: str) -> bool:
        return self._get(name, bool, False)

    def made(self, name: str, kind: type[T]) -> T | None:
        """An object that the program has put among the fields. An author cannot write one."""
        value = self._table.get(name)
        return value if isinstance(value, kind) and self.has(name) else None

    def places(self, name: str, layout: Layout, default: str | None = None) -> list[str]:
        """Cells or blocks, turned with the board."""
        return [self.turned(place) for place in places_in(self.string(name, default), layout)]

    def place(self, name: str, among: Collection[str], layout: Layout = "ultimate") -> str:
        places = self.places(name, layout)
        if len(places) != 1 or places[0] not in among:
            raise InputError(say("exercise_error.one_place", name=name, example=next(iter(among))))
        return places[0]

    def tables(self, name: str) -> list["Fields"]:
        inner = [Fields(table, self.symmetry) for table in self._list(name, dict, None)]
        for fields in inner:
            fields.has_board = self.has_board
        self._inner += inner
        return inner

    def turned(self, place: str) -> str:
        """Where a block, a cell number or a move goes when the board is turned."""
        return "".join(
            str(self.symmetry[int(sign) - 1])
            if sign.isdigit()
            else block_at(self.symmetry[place_of(sign) - 1])
            for sign in place
        )

    def refuse_unused(self) -> None:
        """Call this last: a field that nothing has asked for is a misspelling."""
        for fields in self._all():
            for name in fields._table.keys() - fields._asked:
                known = listed(sorted(fields._asked))
                raise InputError(say("exercise_error.spare", name=name[:40], known=known))

    def wording_can_turn(self) -> bool:
        """Whether there are no texts, or they ask to be turned by writing places in braces.

        Even then a place outside braces, or a word such as "top", keeps the board as it is.
        """
        prose = "\n".join(text for fields in self._all() for text in fields._prose)
        if prose.strip() and not _PLACE_IN_BRACES.search(prose):
            return False
        prose = re.sub(say("exercise_error.not_a_place"), "", _PLACE_IN_BRACES.sub("", prose))
        return not (_BARE_PLACE.search(prose) or re.search(say("exercise_error.direction"), prose))

    def _all(self) -> Iterator["Fields"]:
        yield self
        for inner in self._inner:
            yield from inner._all()

    def _get(self, name: str, kind: type[T], default: T | None) -> T:
        if not self.has(name):
            if default is None:
                raise InputError(say("exercise_error.missing", name=name))
            return default
        value = self._table[name]
        if type(value) is not kind:
            raise InputError(say(_NOT_A_VALUE[kind], name=name))
        return value

    def _list(self, name: str, kind: type[T], default: list[T] | None) -> list[T]:
        items = self._get(name, list, default)
        if len(items) > MAX_ITEMS or any(type(item) is not kind for item in items):
            raise InputError(say(_NOT_A_LIST[kind], name=name, limit=MAX_ITEMS))
        return items

    def _short(self, name: str, text: str) -> str:
        if len(text) > MAX_TEXT_LENGTH:
            raise InputError(say("exercise_error.too_long", name=name, limit=MAX_TEXT_LENGTH))
        return text

    def _worded(self, text: str) -> str:
        """The text with its places turned. Braces inside a formula are TeX's, and name no place."""
        check_formulas(text)
        self._prose.append(FORMULA.sub(lambda found: re.sub("[{}]", " ", found[0]), text))
        if not self.has_board:
            return text.strip()
        return _FORMULA_OR_PLACE.sub(
            lambda found: self.turned(found[1]) if found[1] else found[0], text.strip()
        )
