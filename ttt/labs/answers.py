"""Reading what a function returned. Each reader raises a `MistakeError` for a wrong type."""

import reprlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from numbers import Real
from typing import Any, TypeVar, cast

from ttt.labs.task import MistakeError
from ttt.locale import Argument, Message, listed, message

T = TypeVar("T")

_LATIN_TWINS = str.maketrans("АВСЕНХОавсенхо", "ABCEHXOabcehxo")


class _Code(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = 12
        self.maxlevel, self.maxstring, self.maxother = 2, 40, 60

    def repr1(self, x: Any, level: int) -> str:
        if isinstance(x, str):
            text = self.repr_str(str(x), level)
            return text if '"' in text else f'"{text[1:-1]}"'
        if isinstance(x, int) and x.bit_length() > 1000:  # Python refuses to print it
            return "..."
        return super().repr1(x, level)


def as_code(value: object) -> str:
    """A value as the chapters would write it, cut short if it is long."""
    return _Code().repr(round(value, 2) if type(value) is float else value)


def should_give(expected: object) -> Message:
    return message("lab.should_give", expected=as_code(expected))


def one_of(answer: object, allowed: Sequence[T], shape: Argument = "") -> T:
    """One of a few values, such as "X" or "O"."""
    if (answer is None or isinstance(answer, str)) and answer in allowed:
        return allowed[allowed.index(answer)]
    shape = shape or listed([f"`{as_code(value)}`" for value in allowed], "or")
    raise MistakeError(message("lab.wrong_type", shape=shape), *_spelling(answer, allowed))


def text(answer: object, shape: Message) -> str:
    if not isinstance(answer, str):
        is_split = isinstance(answer, list) and answer and all(type(one) is str for one in answer)
        advice = [message("lab.join")] if is_split else []
        raise MistakeError(message("lab.wrong_type", shape=shape), *advice)
    return answer


def number(answer: object, shape: Message) -> float:
    if (
        isinstance(answer, bool)
        or not isinstance(answer, Real)
        or not -1e100 < cast(float, answer) < 1e100
    ):
        raise MistakeError(message("lab.wrong_type", shape=shape))
    return float(answer)


def several(answer: object, allowed: Collection[T], shape: Message) -> set[T]:
    """Different members of `allowed`, in any order and any kind of collection."""
    if not isinstance(answer, Iterable) or isinstance(answer, Mapping):
        raise MistakeError(message("lab.wrong_type", shape=shape))
    found: set[T] = set()
    for item in answer:
        if isinstance(item, bool) or not isinstance(item, str | Real) or item not in allowed:
            raise MistakeError(message("lab.wrong_type", shape=shape), *_stray(item, allowed))
        if item in found:
            raise MistakeError(message("lab.twice", item=as_code(item)))
        found.add(item)  # type: ignore[arg-type]
    return found


def _stray(item: object, allowed: Collection[object]) -> list[Message]:
    """Name an item that does not belong in the answer, with the likely cause."""
    why = _spelling(item, allowed)
    if isinstance(item, str) and item.endswith("0") and f"{item[:-1]}1" in allowed:
        why.append(message("lab.from_zero"))
    return [message("lab.stray", item=as_code(item)), *why]


def _spelling(answer: object, allowed: Collection[object]) -> list[Message]:
    """Why a string that looks right is not."""
    if not isinstance(answer, str):
        return []
    if answer.translate(_LATIN_TWINS) in allowed:
        return [message("lab.cyrillic")]
    close = [value for value in allowed if str(value).lower() == answer.strip().lower()]
    return [message("lab.spelling", given=as_code(answer), meant=as_code(one)) for one in close]
