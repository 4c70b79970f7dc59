"""Recognising a class list's headings, its titles, and the rows that are not learners."""

import re
from functools import cache, lru_cache

from ttt.grade.lists.names import parse, words
from ttt.grade.lists.tables import Row
from ttt.locale import catalogue, languages

FULL = "class_list.full_name"
FAMILY = "class_list.family_name"
GIVEN = "class_list.given_name"
MIDDLE = "class_list.middle_name"
PREFERRED = "class_list.preferred_name"
GROUP = "class_list.group_columns"
IDENTITY = "class_list.identity_columns"
OTHER = "class_list.other_columns"
SURNAMES = "class_list.also_surnames"
_OWNERS = "class_list.owner_words"
_TITLE = "class_list.title_words"
_SECTION = "class_list.section_words"
_TOTAL = "class_list.total_words"
_NOBODY = "class_list.not_learners"
_POINTS = "class_list.points_row"
_MOODLE = "class_list.moodle_marks"
_KINDS = (FULL, FAMILY, GIVEN, MIDDLE, PREFERRED, GROUP, IDENTITY, OTHER)

_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\s.,'’ʼ`()\-‐–])+")
_NUMBERING = re.compile(r"^\d+[.)]\s*(?=\D)|^\d+\s+(?=[^\W\d])|^[-–—*•·▪■◦○●‣\uf0a7\uf0b7]\s*")
_LETTERED = re.compile(r"[^\W\d]+ [^\W\d]")  # as in "Group A"
_CLASS_OR_MARK = re.compile(r"(?<!\w)\d{1,2}[ -]?[^\W\d]?(?!\w)|[*†!?+#\"«»“”]")


def is_a(cell: str, kind: str) -> bool:
    """Whether the cell is one of the phrases of this kind, in any language."""
    return "".join(words(cell)) in _vocabulary(kind)


@lru_cache(maxsize=1024)
def heading_kind(cell: str) -> str | None:
    """The kind of column that this heading names. Words such as "of the pupil" are ignored."""
    kept = [word for word in words(re.sub(r"\([^()]*\)", "", cell)) if not is_a(word, _OWNERS)]
    phrases = {"".join(words(cell)), "".join(kept)} - {""}
    return next((kind for kind in _KINDS if not phrases.isdisjoint(_vocabulary(kind))), None)


def unnumbered(name: str) -> str:
    """The name without a number or a bullet before it."""
    return _NUMBERING.sub("", name)


def is_like_a_name(cell: str) -> bool:
    """Whether the cell is all letters, apart from a number before and a class or a star after."""
    return bool(_NAME.fullmatch(_CLASS_OR_MARK.sub("", unnumbered(cell)).strip()))


def has_title_word(cell: str) -> bool:
    return not _vocabulary(_TITLE).isdisjoint(words(cell))


def is_file_word(word: str) -> bool:
    """Whether this word of a file's name is a number, or a word such as "final" or "week2"."""
    letters = re.sub(r"\d", "", word)
    return not letters or (is_a(letters, "class_list.file_words") and not is_class(word))


def class_in(text: str) -> str:
    """The one class that the text names: "7B" for "Anna Lee (7 b)"."""
    labels = [one for one in parse(f"xx {text}").labels if re.fullmatch(r"\d\d?\D", one)]
    return labels[0].upper() if len(labels) == 1 else ""


def is_class(text: str) -> bool:
    return bool(class_in(text)) and parse(f"xx {text}").words == ("xx",)


def section_in(text: str) -> str:
    """The class or the group that a title names, as "List of 7B" and "Group 2" do."""
    is_short = len(own := words(text)) == 2 and min(map(len, own)) <= 2
    is_short = is_short and not _vocabulary(_SECTION).isdisjoint(own)
    return class_in(text) or (text.strip(": ") if is_short else "")


def is_nobody(name: str, row: Row) -> bool:
    """Whether the row is a total, a section's title or the like."""
    if not words(name) or is_points_row(row) or is_a(name, _NOBODY):
        return True
    if (
        is_a("".join(words(row[0] or name)[:1]), _TOTAL)
        or is_class(name)
        or is_class(" ".join(row))
    ):
        return True
    if not has_title_word(name):
        return False
    others = [word for word in parse(name).words if word.isalpha() and not has_title_word(word)]
    return len(others) < (2 if re.search(r"[\d:]", name) else 1) or bool(_LETTERED.fullmatch(name))


def is_points_row(row: Row) -> bool:
    """Whether this is the row in which Canvas keeps each column's highest score."""
    return is_a(row[0], _POINTS)


def is_from_canvas(header: Row) -> bool:
    starts = header[:2] == ["Student", "ID"] or header[:3] == ["LastName", "FirstName", "ID"]
    return starts and "Section" in header


def is_from_moodle(header: Row) -> bool:
    """Whether it is Moodle's export of grades, which has such headings as "Quiz (Real)"."""
    is_named = set(map(heading_kind, header[:2])) == {GIVEN, FAMILY}
    marks = any(is_a(one.rpartition("(")[2], _MOODLE) and " " in one for one in header)
    return is_named and marks and any(is_a(one, IDENTITY) for one in header)


def import_columns(header: Row) -> list[int] | None:
    """The columns by which Canvas or Moodle finds a learner, if the list is their gradebook."""
    if is_from_canvas(header):
        return list(range(header.index("Section") + 1))
    own = [at for at, one in enumerate(header) if at < 2 or is_a(one, IDENTITY)]
    return own if is_from_moodle(header) else None


def vocabularies() -> dict[str, list[str]]:
    """The phrases of each kind, for the desk."""
    kinds = (*_KINDS, SURNAMES, _OWNERS, _TITLE, _SECTION, _TOTAL, _NOBODY, _POINTS, _MOODLE)
    return {kind: sorted(_vocabulary(kind)) for kind in kinds}


@cache
def _vocabulary(kind: str) -> frozenset[str]:
    """The phrases of a kind in every language, since a list need not be in the lesson's."""
    lists = (str(catalogue(code)[kind]) for code in languages())
    return frozenset("".join(words(phrase)) for text in lists for phrase in text.split(","))
