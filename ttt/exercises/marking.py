"""Marking an answer by looking it up in a task. The front end does the same lookup."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from ttt.drawing import Scene
from ttt.errors import InputError, kind_of
from ttt.exercises.exercise import Exercise
from ttt.exercises.question import OTHER_NUMBER
from ttt.exercises.task import PICKED, StoredVerdict, Task
from ttt.locale import Message, message, say


@dataclass(frozen=True)
class Marking:
    """What `mark` says of an answer."""

    right: bool
    why: Message
    """`str` puts it into the current language."""
    scene: Scene
    """The picture once the answer has played out."""
    confusion: str = ""
    """The usual mistake that the answer is, if it is one."""
    routine: bool = False
    """The answer is wrong for a plain reason, such as a taken cell, and is no usual mistake."""


def mark(task: Task | Exercise, answer: str | int | Iterable[str | int]) -> Marking:
    """The verdict on an answer: text such as "E3 C5", a number such as 3, or a list of either."""
    task = task.task if isinstance(task, Exercise) else task
    if not isinstance(task, dict) or "verdicts" not in task:
        raise InputError(say("exercise_error.not_an_exercise", kind=kind_of(task)))
    if task["control"] == "text":
        raise InputError(say("exercise_error.never_marked", id=task["id"]))
    picks = _number_picked(task, answer) if task["control"] == "number" else _picks(answer)
    no_answer = Marking(False, message("exercise.no_answer"), task["scene"])
    if not picks or not set(picks) <= set(task["tokens"]):
        return no_answer
    if task["all_picked"]:
        return _marking(_set_verdict(task, picks) or task["all_picked"], task["scene"])

    node, scene = 0, task["scene"]
    for count, token in enumerate(picks, start=1):
        verdict = verdict_on(task, node, token)
        marking = _marking(verdict, scene)
        if "then" not in verdict:
            return marking if count == len(picks) else no_answer
        node, scene = verdict["then"], marking.scene
    return no_answer


def solution(task: Task) -> Marking:
    """What a reveal or an answer key shows."""
    return _marking(task["solution"], task["scene"])


def right_answers(task: Task) -> list[list[str]]:
    """Every right answer."""
    if task["all_picked"]:
        first = zip(task["tokens"], task["nodes"][0], strict=True)
        return [[token for token, number in first if task["verdicts"][number]["right"]]]
    return [answer for answer, verdict in _endings(task, 0) if verdict["right"]]


def wrong_answers(task: Task) -> list[list[str]]:
    """Every wrong answer.

    A "pick every…" question has too many to list. For it these are the answers with one token too
    many or too few, and a single right token if that has a verdict of its own.
    """
    if not task["all_picked"]:
        return [answer for answer, verdict in _endings(task, 0) if not verdict["right"]]
    right = set(right_answers(task)[0])
    answers = ([t for t in task["tokens"] if t in right ^ {slip}] for slip in task["tokens"])
    alone = [right_answers(task)[0][:1]] if "one_picked" in task else []
    return alone + [answer for answer in answers if answer]


def _picks(answer: object) -> list[str]:
    if isinstance(answer, str | int):
        return str(answer).upper().replace(",", " ").split()
    if not isinstance(answer, Iterable) or isinstance(answer, bytes):
        raise InputError(say("exercise_error.not_an_answer", kind=kind_of(answer)))
    return [str(pick).strip().upper() for pick in answer]


def _number_picked(task: Task, answer: object) -> list[str]:
    """The token for a whole number, which may have spaces or commas between its thousands."""
    typed = " ".join(_picks(answer))
    if not re.fullmatch(r"[-−]?([0-9]+|[0-9]{1,3}( [0-9]{3})+)", typed):
        return [typed] if typed == OTHER_NUMBER else []
    digits = typed.replace(" ", "").lstrip("0") or "0"
    return [digits if digits in task["tokens"] else OTHER_NUMBER]


def _endings(task: Task, node: int) -> Iterator[tuple[list[str], StoredVerdict]]:
    for token, number in zip(task["tokens"], task["nodes"][node], strict=True):
        verdict = task["verdicts"][number]
        if "then" in verdict:
            yield from (([token, *rest], last) for rest, last in _endings(task, verdict["then"]))
        else:
            yield [token], verdict


def _set_verdict(task: Task, picks: Sequence[str]) -> StoredVerdict | None:
    """The first token picked wrongly or, failing that, the first left out."""
    right = right_answers(task)[0]
    if "one_picked" in task and len(picks) == 1 and picks[0] in right:
        return task["one_picked"]
    spare = [token for token in task["tokens"] if token in picks and token not in right]
    faults = spare or [token for token in right if token not in picks]
    return verdict_on(task, 0, faults[0]) | {"right": False} if faults else None


def verdict_on(task: Task, node: int, token: str) -> StoredVerdict:
    """The verdict on one pick. `node` is 0 for the first, and then the last verdict's `then`."""
    shared = task["verdicts"][task["nodes"][node][task["tokens"].index(token)]]
    text = json.dumps(shared, ensure_ascii=False).replace(PICKED, json.dumps(token))
    return cast(StoredVerdict, json.loads(text))


def _marking(verdict: StoredVerdict, scene: Scene) -> Marking:
    shown: dict[str, Any] = dict(scene)
    for patch in verdict["frames"]:
        marks = shown.get("marks", {}) | patch.get("marks", {})
        shown |= patch | {"marks": {place: sign for place, sign in marks.items() if sign}}
    return Marking(
        right=verdict["right"],
        why=_message(verdict["why"]),
        scene=cast(Scene, shown),
        confusion=verdict.get("confusion", ""),
        routine=verdict.get("routine", False),
    )


def _message(stored: list[Any]) -> Message:
    key, arguments = stored
    return Message(
        key, {n: _message(a) if isinstance(a, list) else a for n, a in arguments.items()}
    )
