"""Bringing the tasks of a version 1 assignment up to date. Every answer keeps its mark."""

import copy
import json
from collections.abc import Iterable, Iterator
from typing import Any, cast

from ttt.exercises.kinds.sending import ONE_CELL_ONLY
from ttt.exercises.task import StoredVerdict, Task, stored_verdict

RENAMED = {
    "classic_ask.all_crossings": "classic_question.all_crossings",
    "classic_ask.all_same": "classic_question.all_same",
    "classic_ask.blocked": "classic_question.blocked",
    "classic_ask.board": "classic_question.board",
    "classic_ask.clause_later": "classic_question.clause_later",
    "classic_ask.clause_silent": "classic_question.clause_silent",
    "classic_ask.departs": "classic_question.departs",
    "classic_ask.escaped": "classic_question.escaped",
    "classic_ask.fork_too_slow": "classic_question.fork_too_slow",
    "classic_ask.is_same": "classic_question.is_same",
    "classic_ask.keeps": "classic_question.keeps",
    "classic_ask.no_line": "classic_question.no_line",
    "classic_ask.no_threat": "classic_question.no_threat",
    "classic_ask.not_blocked": "classic_question.not_blocked",
    "classic_ask.not_safe": "classic_question.not_safe",
    "classic_ask.on_lines": "classic_question.on_lines",
    "classic_ask.on_no_line": "classic_question.on_no_line",
    "classic_ask.on_one_line": "classic_question.on_one_line",
    "classic_ask.one_threat": "classic_question.one_threat",
    "classic_ask.only_blocks": "classic_question.only_blocks",
    "classic_ask.other_centre": "classic_question.other_centre",
    "classic_ask.other_corners": "classic_question.other_corners",
    "classic_ask.other_shape": "classic_question.other_shape",
    "classic_ask.other_sides": "classic_question.other_sides",
    "classic_ask.safe": "classic_question.safe",
    "classic_ask.symmetry_0": "classic_question.symmetry_0",
    "classic_ask.symmetry_1": "classic_question.symmetry_1",
    "classic_ask.symmetry_2": "classic_question.symmetry_2",
    "classic_ask.symmetry_3": "classic_question.symmetry_3",
    "classic_ask.symmetry_4": "classic_question.symmetry_4",
    "classic_ask.symmetry_5": "classic_question.symmetry_5",
    "classic_ask.symmetry_6": "classic_question.symmetry_6",
    "classic_ask.symmetry_7": "classic_question.symmetry_7",
    "grid_exercise.all_enclosed": "crossword_question.all_enclosed",
    "grid_exercise.all_starts": "crossword_question.all_starts",
    "grid_exercise.all_twins": "crossword_question.all_twins",
    "grid_exercise.crossed_enough": "crossword_question.crossed_enough",
    "grid_exercise.crossed_once": "crossword_question.crossed_once",
    "grid_exercise.detached": "crossword_question.detached",
    "grid_exercise.enclosed": "crossword_question.enclosed",
    "grid_exercise.joined": "crossword_question.joined",
    "grid_exercise.no_start": "crossword_question.no_start",
    "grid_exercise.no_twin": "crossword_question.no_twin",
    "grid_exercise.not_noun": "crossword_question.not_noun",
    "grid_exercise.noun": "crossword_question.noun",
    "grid_exercise.only_crossing": "crossword_question.only_crossing",
    "grid_exercise.other_case": "crossword_question.other_case",
    "grid_exercise.other_number": "crossword_question.other_number",
    "grid_exercise.plural": "crossword_question.plural",
    "grid_exercise.starts": "crossword_question.starts",
    "grid_exercise.that_number": "crossword_question.that_number",
    "grid_exercise.twins": "crossword_question.twins",
    "grid_exercise.uncrossed": "crossword_question.uncrossed",
    "grid_exercise.way_out": "crossword_question.way_out",
    "tip_ask.keeps": "tip_question.keeps",
    "tip_ask.leaves_more": "tip_question.leaves_more",
    "tip_ask.left_out": "tip_question.left_out",
    "tip_ask.lines": "tip_question.lines",
    "tip_ask.more_lines": "tip_question.more_lines",
    "tip_ask.no_lines": "tip_question.no_lines",
    "tip_ask.wins_anyway": "tip_question.wins_anyway",
}
"""Today's key for each stored one that has changed. Add to it whenever you rename such a key."""

# Version 1 had no field `routine` or `ordered`. These are the reasons that stood for them.
_ROUTINE = {
    "rules.full_block",
    "rules.game_drawn",
    "rules.game_won",
    "rules.taken",
    "rules.won_block",
    "rules.wrong_block",
    "verdict.block_closed",
    "verdict.no_line",
    "verdict.you_chose",
    "verdict.is_cell",
}
_ORDERED = {"clause.titled", "classic_ask.all_same"}


def migrated(old: Task) -> Task:
    """A version 1 task in today's form."""
    task = copy.deepcopy(old)
    reasons = {key for key, _ in _messages(task["solution"]["why"])}
    if task["options"] and reasons & _ORDERED:
        task["ordered"] = True
    _move_cell_forced(task)
    for verdict in _verdicts(task):
        messages = list(_messages(verdict["why"]))
        if not verdict["right"] and not _ROUTINE.isdisjoint(key for key, _ in messages):
            verdict["routine"] = True
        for message in messages:
            message[0] = RENAMED.get(message[0], message[0])
            if message[0] == "exercise.answers" and "first" not in message[1]:
                # The oldest files list the right answers without naming one as the example.
                message[1]["first"] = message[1]["answers"][1]["head"].split(", ")[0]
    return task


def stored_keys(tasks: Iterable[Task]) -> list[str]:
    """The key of every message that the tasks hold."""
    whys = (verdict["why"] for task in tasks for verdict in _verdicts(task))
    return sorted({key for why in whys for key, _ in _messages(why)})


def _move_cell_forced(task: Task) -> None:
    """Move the confusion "cell-forced" to the answer that picks just one cell.

    Version 1 blamed that confusion whenever any allowed cell was left out.
    """
    if task["shape"] != "set":
        return
    blamed = [one for one in task["verdicts"] if one.get("confusion") == "cell-forced"]
    for verdict in blamed:
        del verdict["confusion"]
        verdict["why"] = verdict["why"][1]["first"]
    if blamed and sum(task["verdicts"][number]["right"] for number in task["nodes"][0]) > 2:
        as_json = json.dumps(stored_verdict(ONE_CELL_ONLY, task["scene"]))
        task["one_picked"] = cast(StoredVerdict, json.loads(as_json))


def _verdicts(task: Task) -> Iterator[StoredVerdict]:
    special = (task["all_picked"], task.get("one_picked"), task["solution"])
    yield from task["verdicts"]
    yield from filter(None, special)


def _messages(stored: list[Any]) -> Iterator[list[Any]]:
    """A stored message, `[key, arguments]`, and all those inside it."""
    yield stored
    for argument in stored[1].values():
        if isinstance(argument, list):
            yield from _messages(argument)
