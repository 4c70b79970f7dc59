"""The kinds of exercise. Each is a function from an exercise's fields to a question."""

from collections.abc import Callable

from ttt.exercises.fields import Fields
from ttt.exercises.kinds import choice, judging, lines, moves, scoring, sending
from ttt.exercises.question import Question

KINDS: dict[str, Callable[[Fields], Question]] = {
    "where-sent": sending.where_sent,
    "allowed-blocks": sending.allowed_blocks,
    "allowed-cells": sending.allowed_cells,
    "who-chooses": sending.who_chooses,
    "move": moves.move,
    "line": lines.line,
    "judge-move": judging.judge_move,
    "first-illegal": judging.first_illegal,
    "judge-block": scoring.judge_block,
    "judge-result": scoring.judge_result,
    "winning-block": scoring.winning_block,
    "choice": choice.choice,
}
