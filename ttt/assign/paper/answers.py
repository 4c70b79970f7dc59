"""A task's right answers and usual mistakes, in words and pictures for a teacher."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ttt.assign.pages import worded
from ttt.drawing import Scene
from ttt.exercises.marking import Marking, mark, right_answers, solution, verdict_on, wrong_answers
from ttt.exercises.question import OTHER_NUMBER
from ttt.exercises.task import Task
from ttt.locale import Message, listed, say

MISTAKES_SHOWN = 3
_FEW = 2
_LONGEST_BRIEF = 48  # characters
_GOOD_PLAY = ("tip-", "habit-", "tactic-")
"""How the topics begin that are about choosing well among the allowed moves."""


class Mistake(NamedTuple):
    answer: str
    why: str


class Answers(NamedTuple):
    scene: Scene
    """The picture with every right first pick pointed out."""
    options: list[str]
    """The tokens of the right options."""
    why: str
    places: list[str]
    """Every right cell or block or, for a line of play, every right first move."""
    lines: list[str]
    """For a line of play, one example that starts with each right first move."""
    brief: str
    """The right answers in a few letters, or "see below" if they take more."""
    is_long: bool
    """Whether `brief` only says "see below"."""


def answers(task: Task) -> Answers:
    rights, shown = right_answers(task), solution(task)
    picks = rights[0] if task["shape"] == "set" else list(dict.fromkeys(one[0] for one in rights))
    # The opponent has too many replies to list, so on paper only a line's first move is marked.
    examples = {one[0]: one for one in reversed(rights)} if task["shape"] == "line" else {}
    short = [[pick] for pick in picks] if examples else rights
    text = str(listed([_in_short(task, one) for one in short], "or"))
    is_long = task["control"] in ("pick", "text") or len(text) > _LONGEST_BRIEF
    return Answers(
        scene=_pointed_out(task, shown.scene, picks, is_only=len(rights) == 1),
        options=picks if task["control"] == "option" else [],
        why=worded(shown.why),
        places=picks if task["control"] in ("cell", "block") else [],
        lines=[" ".join(_played(task, examples[pick])) for pick in picks if examples],
        brief=say("sheet.see_below") if is_long else text,
        is_long=is_long,
    )


def as_asked(task: Task) -> Scene:
    """The task's picture for a worksheet.

    An empty board is not lit, because that would give away where a game may start.
    """
    scene = task["scene"]
    return scene if scene.get("marks") or not scene.get("open") else scene | {"open": []}


def _pointed_out(task: Task, solved: Scene, picks: list[str], *, is_only: bool) -> Scene:
    """The solution's picture, unless it plays on past the answer or shows one of several."""
    if task["control"] in ("option", "number", "text") or (task["control"] == "pick" and is_only):
        return solved
    is_marked = all(solved.get("tones", {}).get(pick) == "good" for pick in picks)
    if is_marked and task["shape"] != "line":
        return solved
    return task["scene"] | {"tones": dict.fromkeys(picks, "good")}


def _in_short(task: Task, answer: Sequence[str]) -> str:
    return ", ".join(_name(task, token).strip("()") for token in answer)


def usual_mistakes(task: Task) -> list[Mistake]:
    """The wrong answers that a teacher is likeliest to meet, with their reasons.

    Wrong answers are grouped by their reason. The groups that show a named confusion come first.
    Then come the near misses, which are the groups with only a few answers in them. A move that
    breaks a rule is left out if the exercise is about playing well.
    """
    groups: dict[tuple[str, ...], list[tuple[list[str], Marking]]] = {}
    is_listed = task["control"] in ("option", "number")
    # On paper, nobody picks a cell that has a mark in it.
    marked = task["scene"].get("marks", {}) if task["control"] == "cell" else {}
    taken = marked.keys() - right_answers(task)[0] if marked else set()
    for answer in wrong_answers(task):
        if (len(answer) == 1 or task["shape"] == "set") and taken.isdisjoint(answer):
            marking = mark(task, answer)
            reason = tuple(answer) if is_listed else tuple(_keys(marking.why))
            groups.setdefault((marking.confusion, *reason), []).append((answer, marking))

    def is_near_miss(group: list[tuple[list[str], Marking]]) -> bool:
        rivals = len(groups) if task["control"] == "option" else len(group)
        return rivals <= _FEW and not group[0][1].routine

    def is_confusion(marking: Marking) -> bool:
        is_beside_the_point = marking.routine and task["topic"].startswith(_GOOD_PLAY)
        return bool(marking.confusion) and not is_beside_the_point

    likely = [one for one in groups.values() if is_confusion(one[0][1]) or is_near_miss(one)]
    ranked = sorted(likely, key=lambda group: (not group[0][1].confusion, len(group)))
    firsts = (group[0] for group in ranked[:MISTAKES_SHOWN])
    return [Mistake(named(task, answer), worded(marking.why)) for answer, marking in firsts]


def reordered(task: Task, steps: int) -> Task:
    """The task with its options moved round, unless their order means something."""
    if not task["options"] or _is_ordered(task):
        return task
    at = -steps % len(task["options"])
    options, tokens = task["options"], task["tokens"]
    return task | {
        "options": options[at:] + options[:at],
        "tokens": tokens[at:] + tokens[:at],
        "nodes": [node[at:] + node[:at] for node in task["nodes"]],
    }


def named(task: Task, answer: Sequence[str]) -> str:
    """An answer as a teacher would say it, or "" for places in a drawing, which have no names."""

    def names(tokens: Iterable[str]) -> list[str]:
        return [_name(task, one) for one in tokens]

    if task["control"] == "pick":
        return ""
    if task["shape"] != "set":
        return ", ".join(names(answer))
    right = right_answers(task)[0]
    if len(answer) == 1 and len(right) > _FEW and answer[0] in right:
        return say("sheet.only", place=_name(task, answer[0]))
    if spare := names(token for token in answer if token not in right):
        return say("sheet.with", places=listed(spare))
    return say("sheet.without", places=listed(names(one for one in right if one not in answer)))


def option_letter(position: int) -> str:
    """An option's label. It is a small letter, since digits name cells and capitals name blocks."""
    letters = say("sheet.letters")
    return letters[position % len(letters)]


def _name(task: Task, token: str) -> str:
    if not task["options"]:
        return say("typed.other_number") if token == OTHER_NUMBER else token
    position = task["tokens"].index(token)
    option = task["options"][position]
    return option["text"] if option["picture"] else f"({option_letter(position)})"


def _is_ordered(task: Task) -> bool:
    """Whether the options must keep their order.

    They must if the exercise says so, if they are numbered, or if they speak of one another.
    """
    texts = [option["text"] for option in task["options"]]
    referring = re.compile(rf"\b({say('sheet.referring')})\b|\b\w\)", re.IGNORECASE)
    return (
        task.get("ordered", False)
        or all(text[:1].isdigit() for text in texts)
        or any(map(referring.search, texts))
    )


def _played(task: Task, answer: Sequence[str]) -> Iterator[str]:
    node = 0
    for token in answer:
        yield token
        verdict = verdict_on(task, node, token)
        if "then" in verdict:
            node = verdict["then"]
            moves = [frame["last"] for frame in verdict["frames"] if frame.get("last")]
            yield from (f"({move})" for move in moves if move != token)


def _keys(message: Message) -> Iterator[str]:
    """The keys of a reason's sentences. Reasons with the same keys count as the same mistake."""
    yield message.key
    for argument in message.arguments.values():
        if isinstance(argument, Message):
            yield from _keys(argument)
