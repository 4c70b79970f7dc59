"""An exercise compiled to plain data, which is all that a page or a gradebook needs of it."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict, cast

from ttt.drawing import Layout, Scene
from ttt.errors import InputError
from ttt.exercises.question import CONFUSIONS, Control, PickVerdict, Question, joined, pointing
from ttt.formulas import formulas_in
from ttt.locale import Argument, listed, message, say

MAX_POSITIONS = 200
MOST_LISTED = 9

PICKED = '"¤"'
"""Stands for the picked token in a verdict's JSON, so that like verdicts are stored once."""

_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode

Patch = dict[str, Any]
"""The fields of a scene that change. `marks` holds only changed places, "" for an erased one."""


class StoredVerdict(TypedDict):
    right: bool
    why: list[Any]
    frames: list[Patch]
    confusion: NotRequired[str]
    routine: NotRequired[bool]
    then: NotRequired[int]
    """The node that marks the next pick."""


class Task(TypedDict):
    """See `Question` and `PickVerdict` for the fields that are not explained here."""

    id: str
    chapter: str
    topic: str
    prompt: str
    note: str
    hints: list[str]
    layout: Layout | None
    scene: Scene
    control: Control
    options: list[dict[str, str]]
    """`text` and `picture` for each."""
    shape: Literal["one", "line", "set"]
    """An answer is one token, several in order, or several in any order."""
    tokens: list[str]
    verdicts: list[StoredVerdict]
    nodes: list[list[int]]
    """For each position in which the learner picks, a verdict for each token. The first is 0."""
    all_picked: StoredVerdict | None
    one_picked: NotRequired[StoredVerdict]
    ordered: NotRequired[bool]
    solution: StoredVerdict


def compile_task(question: Question, takeaway: str, **heading: Any) -> Task:
    """`takeaway` follows every right answer; `heading` has the fields from `id` to `hints`."""
    if not question.solution:
        _check(question)
    compiler = _Compiler(list(question.verdicts), takeaway, is_set=bool(question.all_picked))
    compiler.node(question.verdicts, question.scene)
    success, solution = question.all_picked, question.solution or _solution(question)
    task = heading | {
        "note": str(question.note),
        "layout": question.layout,
        "scene": question.scene,
        "control": question.control,
        "options": [{"text": str(o.text), "picture": o.picture} for o in question.options],
        "shape": "set" if success else "line" if len(compiler.nodes) > 1 else "one",
        "tokens": compiler.tokens,
        "nodes": compiler.nodes,
        "all_picked": success and stored_verdict(success, question.scene, takeaway),
        "solution": stored_verdict(solution, question.scene, takeaway),
    }
    if question.one_picked:
        task["one_picked"] = stored_verdict(question.one_picked, question.scene)
    if question.ordered:
        task["ordered"] = True
    # By way of JSON, so that a task holds plain values only. The verdicts are JSON already.
    verdicts = json.loads(f"[{','.join(compiler.verdicts)}]")
    return cast(Task, json.loads(_as_json(task)) | {"verdicts": verdicts})


def formulas_of(tasks: Iterable[Task]) -> dict[str, str]:
    """The MathML of each formula in the words of these tasks, by the formula as it was typed."""
    return formulas_in(text for task in tasks for text in _words(task))


def _words(task: Task) -> Iterator[str]:
    yield from (task["prompt"], *task["hints"], *(option["text"] for option in task["options"]))
    for verdict in (*task["verdicts"], task["all_picked"], task["solution"]):
        yield from _arguments(verdict["why"]) if verdict else ()


def _arguments(stored_message: list[Any]) -> Iterator[str]:
    for argument in stored_message[1].values():
        yield from _arguments(argument) if isinstance(argument, list) else [str(argument)]


def _check(question: Question) -> None:
    rights = [verdict.right for verdict in question.verdicts.values()]
    if not any(rights):
        raise InputError(say("exercise_error.unsolvable"))
    if not (len(rights) > 1 if question.all_picked else _can_fail(question.verdicts)):
        raise InputError(say("exercise_error.unfailable"))


def _can_fail(verdicts: Mapping[str, PickVerdict]) -> bool:
    return any(not v.right or (v.then and _can_fail(v.then)) for v in verdicts.values())


class _Compiler:
    def __init__(self, tokens: list[str], takeaway: str, is_set: bool) -> None:
        self.tokens = tokens
        self.verdicts: dict[str, int] = {}
        self.nodes: list[list[int]] = []
        self._takeaway = "" if is_set else takeaway

    def node(self, verdicts: Mapping[str, PickVerdict], scene: Scene) -> int:
        number, node = len(self.nodes), list[int]()
        if number == MAX_POSITIONS:
            raise InputError(say("exercise_error.too_wide", limit=MAX_POSITIONS))
        self.nodes.append(node)
        for token in self.tokens:
            verdict = verdicts[token]
            stored = stored_verdict(verdict, scene, self._takeaway)
            if verdict.then:
                stored["then"] = self.node(verdict.then, [scene, *verdict.frames][-1])
            text = _as_json(stored).replace(_as_json(token), PICKED)
            node.append(self.verdicts.setdefault(text, len(self.verdicts)))
        return number


def stored_verdict(verdict: PickVerdict, scene: Scene, takeaway: str = "") -> StoredVerdict:
    """A verdict as data, with its frames as changes to `scene`."""
    ending: Argument = takeaway if verdict.right and not verdict.then else ""
    if verdict.confusion:
        ending = message("exercise.mix_up", name=message(CONFUSIONS[verdict.confusion]))
    scenes = [scene, *verdict.frames]
    stored: StoredVerdict = {
        "right": verdict.right,
        "why": list(joined(verdict.why, ending)),
        "frames": list(map(_patch, scenes, verdict.frames)),
    }
    if verdict.confusion:
        stored["confusion"] = verdict.confusion
    if verdict.routine:
        stored["routine"] = True
    return stored


def _patch(before: Mapping[str, Any], after: Mapping[str, Any]) -> Patch:
    patch = {
        name: after.get(name, "" if isinstance(value, str) else type(value)())
        for name, value in {**before, **after}.items()
        if before.get(name) is not after.get(name)
        and (before.get(name) or None) != (after.get(name) or None)
    }
    if "marks" in patch:
        old, new = before.get("marks", {}), patch["marks"]
        patch["marks"] = {p: new.get(p, "") for p in old | new if old.get(p) != new.get(p)}
    return patch


def _solution(question: Question) -> PickVerdict:
    """Every right first pick, and how the first of them plays out."""
    rights = [token for token, verdict in question.verdicts.items() if verdict.right]
    path = [question.all_picked or question.verdicts[rights[0]]]
    while path[-1].then:
        path.append(next(verdict for verdict in path[-1].then.values() if verdict.right))
    frames = [frame for verdict in path for frame in verdict.frames]
    if question.control not in ("option", "number") and question.layout:
        shown = pointing(question.scene, dict.fromkeys(rights, "good"))
        frames = (
            frames if frames and (len(rights) == 1 or question.all_picked) else [shown, *frames]
        )
    whys = (verdict.why for verdict in path)
    return PickVerdict(True, joined(_heading(question, rights), *whys), frames)


def _heading(question: Question, rights: Sequence[str]) -> Argument:
    if question.control == "pick":
        return ""  # these tokens mean nothing to a learner, so the verdict names the places
    if question.control == "option":
        options = dict(zip(question.verdicts, question.options, strict=True))
        texts = (str(options[token].text) for token in rights)
        rights = [say("exercise.quoted", text=text.strip(".“”«»")) for text in texts]
    if question.all_picked or len(rights) == 1:
        return message("exercise.answer", answer=listed(rights))
    if len(rights) > MOST_LISTED:
        return message("exercise.many_answers", n=len(rights), first=rights[0])
    return message("exercise.answers", answers=listed(rights, "or"), first=rights[0])
