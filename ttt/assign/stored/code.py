"""The hand-in code: a learner's name and answers as one word that survives a chat.

A code is `TTT`, the version, a list of whole numbers and a checksum. docs/formats.md gives the
layout; the lesson's `code.js` writes it.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ttt.errors import InputError
from ttt.locale import say
from ttt.text import one_line

VERSION = 1
PREFIX = "TTT"
MAX_LENGTH = 2_000
MAX_NAME_LENGTH = 60

# With no vowels a code spells no word for a filter to star out, and with no T it cannot hold its
# own prefix. A number is written in base 15: its last digit from the first half of the symbols,
# the others from the second. That keeps apps from seeing telephone numbers in runs of digits.
SYMBOLS = "BCDFGHJKLMNPQRSVWXYZ0123456789"
BASE = 15
CHECKSUM_LENGTH = 6
CHECKSUM_PRIME = 728_999_993

_HEAD = len(PREFIX) + 1
_LAST_SECOND = 32_503_680_000  # the year 3000, which every system can still show as a date
_AS_BASE_30 = str.maketrans(SYMBOLS, "0123456789abcdefghijklmnopqrst")
_AS_BASE_15 = str.maketrans(SYMBOLS, "0123456789abcde" * 2)
_NUMBER = re.compile(f"[{SYMBOLS[BASE:]}]*+[{SYMBOLS[:BASE]}]")

Answer = tuple[int, ...]
"""Positions in the exercise's own list of tokens."""


class Attempt(NamedTuple):
    """What a learner did in one exercise. Once the answer is revealed, `last` stays as it is."""

    first: Answer | None = None
    last: Answer | None = None
    revealed: bool = False


class HandIn(NamedTuple):
    assignment: str
    time: int
    """Seconds since 1970 by the learner's clock."""
    name: str
    attempts: tuple[Attempt, ...]


class CodeError(InputError):
    """A code that cannot be trusted. `signed` is its name, if that much can be read."""

    def __init__(self, text: str, signed: str = "") -> None:
        super().__init__(text)
        self.signed = signed


def read(text: str) -> tuple[HandIn, int]:
    """The hand-in that `text` starts with, and the length of its code."""
    version = int(text[len(PREFIX)])
    if version > VERSION:
        raise CodeError(say("code.newer", version=version))
    size = _NUMBER.match(text, _HEAD, _HEAD + 3)
    if not size:
        raise CodeError(say("code.damaged"))
    end = stated_length(text) - CHECKSUM_LENGTH
    body = text[size.end() : end]
    if len(text) < end + CHECKSUM_LENGTH:
        raise _signed(say("code.cut_off"), body)
    if end < MAX_LENGTH and text.startswith(_checksum(text[len(PREFIX) : end]), end):
        with suppress(StopIteration, ValueError, OverflowError):
            return _hand_in(_numbers(body)), end + CHECKSUM_LENGTH
    raise _signed(say("code.damaged"), body)


def stated_length(text: str) -> int:
    """How long the code that `text` starts with says that it is, or 0 if it does not say."""
    size = _NUMBER.match(text, _HEAD, _HEAD + 3)
    return size.end() + _value(size[0]) + CHECKSUM_LENGTH if size else 0


def write(hand_in: HandIn) -> str:
    """The code that the lesson's page gives for this hand-in."""
    name = [ord(letter) for letter in hand_in.name]
    head = [int(hand_in.assignment, 16), hand_in.time, len(name), *name]
    body = _spell(head) + "".join(_spell_attempt(attempt) for attempt in hand_in.attempts)
    signed = f"{VERSION}{_spell([len(body)])}{body}"
    return PREFIX + signed + _checksum(signed)


def longest(exercises: Iterable[tuple[int, int | None]]) -> int:
    """The most characters that a code can take.

    Each exercise is given as two numbers: how many tokens it has, and how many of them one answer
    can list. The second is `None` if the answer may be any set of tokens.
    """
    attempts = []
    for tokens, most in exercises:
        answer = tuple(range(tokens)) if most is None else (tokens - 1,) * most
        attempts.append(1 + 2 * len(_spell_answer(answer)))
    empty = write(HandIn("f" * 8, _LAST_SECOND, "\uffff" * MAX_NAME_LENGTH, ()))
    return len(empty) + sum(attempts)


def _hand_in(numbers: Iterator[int]) -> HandIn:
    assignment, time, name = _heading(numbers)
    attempts = []
    for state in numbers:
        revealed, answers = divmod(state, 3)
        first = _answer(numbers) if answers else None
        attempts.append(Attempt(first, _answer(numbers) if answers == 2 else first, bool(revealed)))
    return HandIn(assignment, time, name, tuple(attempts))


def _heading(numbers: Iterator[int]) -> tuple[str, int, str]:
    assignment, time, length = next(numbers), next(numbers), next(numbers)
    if assignment >= 16**8 or time > _LAST_SECOND or length > MAX_NAME_LENGTH:
        raise ValueError
    name = one_line("".join([chr(next(numbers)) for _ in range(length)]))
    return f"{assignment:08x}", time, name or "?"


def _signed(problem: str, body: str) -> CodeError:
    """The problem and, if that much can be read, whom to ask for the code again."""
    with suppress(StopIteration, ValueError, OverflowError):
        name = _heading(_numbers(body))[2]
        return CodeError(say("code.signed", problem=problem, name=name), name)
    return CodeError(problem)


def _answer(numbers: Iterator[int]) -> Answer:
    number = next(numbers)
    if number == 0:
        mask = next(numbers)
        return tuple(token for token in range(mask.bit_length()) if mask >> token & 1)
    tokens = []
    while number and number % 2 == 0:
        tokens.append(number // 2 - 1)
        number = next(numbers)
    return (*tokens, number // 2)


def _spell_attempt(attempt: Attempt) -> str:
    answers = [one for one in dict.fromkeys([attempt.first, attempt.last]) if one is not None]
    return _spell([len(answers) + 3 * attempt.revealed]) + "".join(map(_spell_answer, answers))


def _spell_answer(answer: Answer) -> str:
    """The tokens one by one or, where they ascend and it is shorter, as the bits of one number."""
    as_set = _spell([0, sum(1 << token for token in answer)])
    if not answer:
        return as_set
    as_list = _spell([*(2 * token + 2 for token in answer[:-1]), 2 * answer[-1] + 1])
    ascending = list(answer) == sorted(set(answer))
    return as_set if ascending and len(as_set) < len(as_list) else as_list


def _spell(numbers: Iterable[int]) -> str:
    words = []
    for number in numbers:
        word = SYMBOLS[number % BASE]
        while number := number // BASE:
            word = SYMBOLS[BASE + number % BASE] + word
        words.append(word)
    return "".join(words)


def _numbers(body: str) -> Iterator[int]:
    return map(_value, _NUMBER.findall(body.rstrip(SYMBOLS[BASE:])))


def _value(word: str) -> int:
    return int(word.translate(_AS_BASE_15), BASE)


def _checksum(signed: str) -> str:
    """The remainder of the symbols as one number in base 30, like an IBAN's check digits."""
    rest = int(signed.translate(_AS_BASE_30), len(SYMBOLS)) % CHECKSUM_PRIME
    places = reversed(range(CHECKSUM_LENGTH))
    return "".join(SYMBOLS[rest // len(SYMBOLS) ** place % len(SYMBOLS)] for place in places)
