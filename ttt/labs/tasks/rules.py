"""`lab-rules`: the five rules of Ultimate tic-tac-toe."""

# mypy: allow-untyped-calls

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from ttt.drawing import Scene, Stroke, scoreboard_scene
from ttt.geometry import (
    BLOCKS,
    DRAWN,
    EMPTY_GRID,
    FREE,
    LINES,
    PLACES,
    block_at,
    outcome,
    place_of,
    winning_line,
)
from ttt.labs import answers
from ttt.labs.answers import should_give
from ttt.labs.solutions import rules as solutions
from ttt.labs.task import Ask, LabTask, MistakeError, Picture
from ttt.labs.tasks.games import positions
from ttt.locale import Message, listed, message
from ttt.ultimate import Game
from ttt.ultimate.notation import MOVES

RESULTS = ("X", "O", "draw", None)

_SIGNS = "XO" + DRAWN
_GAMES = 30
_ENDED = [
    *("".join(mark if p in line else FREE for p in PLACES) for mark in "XO" for line in LINES),
    "XOXXOOOXX",
]
_SCOREBOARD_EDGES = (".XXX.XXX.", "OO.O.O.OO", "X.XXOOOXX", "XOXXOOOXX", "=" * 9, "XXXOO=O==")


def scene_of(grids: Sequence[str], scoreboard: str, last: str | None) -> Scene:
    """The large board, from the plain strings that this lab uses."""
    scene = scoreboard_scene(scoreboard)
    for block, grid in zip(BLOCKS, grids, strict=True):
        scene["marks"] |= {f"{block}{cell}": grid[cell - 1] for cell in _filled(grid)}
    return scene | {"last": last or ""}


def read_scoreboard(answer: object) -> str:
    shape = message("lab_rules.a_scoreboard")
    scoreboard = answers.text(answer, shape)
    if len(scoreboard) != len(BLOCKS) or set(scoreboard) - set(_SIGNS + FREE):
        raise MistakeError(message("lab.wrong_type", shape=shape))
    return scoreboard


def read_moves(answer: object) -> set[str]:
    return answers.several(answer, MOVES, message("lab.moves"))


# Cases


def _filled(grid: str) -> list[int]:
    return [place for place in PLACES if grid[place - 1] != FREE]


def _can_arise(grid: str) -> bool:
    """Play stops at the first line, so all the lines of a grid pass through its last mark."""
    lines = [{a, b, c} for a, b, c in LINES if grid[a - 1] == grid[b - 1] == grid[c - 1] in "XO"]
    return not lines or bool(set.intersection(*lines))


def _grids(signs: str, count: int) -> Iterator[str]:
    """Every grid in which `count` places are filled with these signs."""
    for places in combinations(range(9), count):
        shape = "".join("{}" if index in places else FREE for index in range(9))
        yield from (shape.format(*filling) for filling in product(signs, repeat=count))


def _blocks() -> Iterator[str]:
    return filter(_can_arise, (grid for count in range(10) for grid in _grids("XO", count)))


def _scoreboards(complete_to: int, seeded: int) -> Iterator[str]:
    """Every scoreboard with up to `complete_to` closed blocks.

    For each larger number of closed blocks, there are the edge cases and `seeded` random ones.
    """
    chance = Random(0)
    for count in range(10):
        if count <= complete_to:
            yield from filter(_can_arise, _grids(_SIGNS, count))
            continue
        yield from (edge for edge in _SCOREBOARD_EDGES if len(_filled(edge)) == count)
        for _ in range(seeded):
            signs = chance.choices(_SIGNS, k=count) + [FREE] * (9 - count)
            if _can_arise(scoreboard := "".join(chance.sample(signs, 9))):
                yield scoreboard


def _sendings() -> Iterator[tuple[str, str | None]]:
    chance = Random(0)
    yield EMPTY_GRID, "E3"
    yield EMPTY_GRID, None
    for scoreboard in _scoreboards(complete_to=3, seeded=200):
        if not outcome(scoreboard):
            if len(_filled(scoreboard)) <= 1:
                yield from ((scoreboard, str(move)) for move in MOVES)
            else:
                yield from ((scoreboard, f"{chance.choice(BLOCKS)}{cell}") for cell in PLACES)


# Judges


def _judge_sending(ask: Ask, move: str) -> None:
    block = answers.one_of(ask(move), BLOCKS, message("lab_rules.a_letter"))
    target = MOVES[move].points_at
    if block == target:
        return
    why = [should_give(target), message("lab_rules.sends", cell=move[1], target=target)]
    if block == move[0]:
        why.append(message("lab_rules.own_block"))
    elif place_of(block) == place_of(target) + 1:
        why.append(message("lab.from_zero"))
    tones = {block: "bad", target: "good"}
    raise MistakeError(*why, point={"tones": tones, "strokes": [("arrow", move, target)]})


def _result(ask: Ask, grid: str) -> str | None:
    """The function's answer for a grid: "X", "O", "draw" or `None`.

    `None` can be right here, so it is blamed on a missing `return` only if the function gives it
    for every finished grid.
    """
    answer = ask(grid)
    if answer is None and outcome(grid):
        never_answers = all(ask(other) is None for other in _ENDED)
        answer = ask(grid)  # a report shows the latest call, which must be this one
        if never_answers:
            raise MistakeError(should_give(outcome(grid)), message("lab.always_none"))
    if isinstance(answer, str) and answer == FREE:
        raise MistakeError(should_give(outcome(grid)), message("lab_rules.three_dots"))
    if isinstance(answer, str) and answer == DRAWN and _has_drawn_line(grid):
        raise MistakeError(should_give(outcome(grid)), message("lab_rules.three_drawn"))
    return answers.one_of(answer, RESULTS)


def _has_drawn_line(grid: str) -> bool:
    return any(all(grid[place - 1] == DRAWN for place in line) for line in LINES)


def _judge_block(ask: Ask, grid: str) -> None:
    owner, expected = _result(ask, grid), outcome(grid)
    if owner == expected:
        return
    why: list[Message] = []
    strokes: list[Stroke] = []
    if line := winning_line(grid):
        why.append(message("lab_rules.block_line", player=str(expected), cells=listed(line)))
        why += [message("lab_rules.line_first")] if owner == "draw" else []
        strokes.append((str(expected), str(line[0]), str(line[2])))
    else:
        why += [message("lab_rules.no_block_line", player=owner)] if owner in ("X", "O") else []
        why.append(message("lab_rules.block_full" if expected else "lab_rules.block_open"))
    raise MistakeError(should_give(expected), *why, point={"strokes": strokes})


def _judge_allowed(ask: Ask, case: tuple[str, str | None]) -> None:
    scoreboard, last = case
    given = answers.several(ask(*case), BLOCKS, message("lab_rules.letters"))
    expected = solutions.allowed_blocks(*case)
    if given == set(expected):
        return
    closed = sorted(given.intersection(map(block_at, _filled(scoreboard))))
    if last is None:
        why = [message("lab_rules.opening")]
    elif scoreboard[int(last[1]) - 1] == FREE:
        why = [message("lab_rules.sends", cell=last[1], target=expected[0])]
        why += [message("lab_rules.own_block")] if given == {last[0]} else []
    else:
        why = [message("lab_rules.free_choice", move=last, target=MOVES[last].points_at)]
        if closed:
            is_drawn = scoreboard[place_of(closed[0]) - 1] == DRAWN
            key = "lab_rules.drawn_is_closed" if is_drawn else "lab_rules.won_is_closed"
            why.append(message(key, block=closed[0]))
    tones = dict.fromkeys(sorted(given), "bad") | dict.fromkeys(expected, "good")
    raise MistakeError(should_give(expected), *why, point={"tones": tones})


def _judge_game(ask: Ask, scoreboard: str) -> None:
    result, expected = _result(ask, scoreboard), outcome(scoreboard)
    if result == expected:
        return
    why: list[Message] = []
    if line := winning_line(scoreboard):
        blocks = listed(map(block_at, line))
        why.append(message("lab_rules.game_line", player=str(expected), blocks=blocks))
        why += [message("lab_rules.line_first")] if result == "draw" else []
    else:
        why.append(message("lab_rules.game_drawn" if expected else "lab_rules.game_goes_on"))
    if result in ("X", "O") and not line:
        why.append(message("lab_rules.no_game_line", player=result))
    elif result != "X" and result != "O" and _has_drawn_line(scoreboard):
        why.append(message("lab_rules.three_drawn"))
    raise MistakeError(should_give(expected), *why)


def _judge_turn(ask: Ask, game: Game) -> None:
    if not game.result and answers.one_of(ask(list(map(str, game.moves))), ["X", "O"]) != game.turn:
        raise MistakeError(should_give(game.turn), message("lab_rules.turns"))


def _judge_scoreboard(ask: Ask, game: Game) -> None:
    scoreboard = read_scoreboard(ask(list(map(game.grid, BLOCKS))))
    for block, sign, expected in zip(BLOCKS, scoreboard, game.scoreboard, strict=True):
        if sign != expected:
            key = {FREE: "lab_rules.sign_open", DRAWN: "lab_rules.sign_drawn"}.get(expected)
            why = message(key or "lab_rules.sign_won", block=block, player=expected)
            raise MistakeError(should_give(game.scoreboard), why, point={"tones": {block: "focus"}})


def _judge_moves(ask: Ask, game: Game) -> None:
    last = str(game.moves[-1]) if game.moves else None
    given, legal = read_moves(ask(list(map(game.grid, BLOCKS)), last)), game.legal_moves()
    if extra := sorted(given.difference(legal)):
        why = message("lab.not_allowed", move=extra[0]), game.objections(extra[0])[0][1]
        raise MistakeError(
            *why, point={"tones": {extra[0]: "bad"}, "open": list(game.allowed_blocks)}
        )
    if missing := [move for move in legal if move not in given]:
        if last is None:
            rule = message("lab_rules.opening")
        elif game.forced_block:
            rule = message("lab_rules.sends", cell=last[1], target=game.forced_block)
        else:
            rule = message("lab_rules.free_choice", move=last, target=MOVES[last].points_at)
        point: Scene = {"tones": {missing[0]: "good"}, "open": list(game.allowed_blocks)}
        raise MistakeError(message("lab.missing", item=missing[0]), rule, point=point)


# Pictures


def grid_picture(grid: str, *_: object) -> Picture:
    return Picture("classic", {"marks": {str(cell): grid[cell - 1] for cell in _filled(grid)}})


def _scoreboard_picture(scoreboard: str, *_: object) -> Picture:
    return Picture("scoreboard", scoreboard_scene(scoreboard))


def _board_picture(grids: list[str], last: str | None = None) -> Picture:
    return Picture("ultimate", scene_of(grids, solutions.scoreboard_of(grids), last))


def _moves_picture(moves: list[str]) -> Picture:
    marks = {move: "XO"[number % 2] for number, move in enumerate(moves)}
    return Picture("ultimate", {"marks": marks, "last": moves[-1] if moves else ""})


TASKS = (
    LabTask(
        solution=solutions.sends_to,
        cases=lambda: dict.fromkeys(["E3", *map(str, MOVES)]),
        judge=_judge_sending,
        picture=lambda move: _moves_picture([move]),
        hints=("lab_hint.sends_to_1", "lab_hint.sends_to_2"),
    ),
    LabTask(
        solution=solutions.block_owner,
        cases=_blocks,
        judge=_judge_block,
        picture=grid_picture,
        hints=("lab_hint.block_owner_1", "lab_hint.block_owner_2", "lab_hint.block_owner_3"),
        may_give_none=True,
    ),
    LabTask(
        solution=solutions.allowed_blocks,
        cases=_sendings,
        judge=_judge_allowed,
        picture=_scoreboard_picture,
        hints=("lab_hint.allowed_blocks_1", "lab_hint.allowed_blocks_2"),
    ),
    LabTask(
        solution=solutions.game_result,
        cases=lambda: _scoreboards(complete_to=4, seeded=1000),
        judge=_judge_game,
        picture=_scoreboard_picture,
        hints=("lab_hint.game_result_1", "lab_hint.game_result_2"),
        may_give_none=True,
    ),
    LabTask(
        solution=solutions.whose_turn,
        cases=lambda: positions(_GAMES),
        judge=_judge_turn,
        picture=_moves_picture,
        hints=("lab_hint.whose_turn_1", "lab_hint.whose_turn_2"),
    ),
    LabTask(
        solution=solutions.scoreboard_of,
        cases=lambda: positions(_GAMES),
        judge=_judge_scoreboard,
        picture=_board_picture,
        hints=("lab_hint.scoreboard_of_1", "lab_hint.scoreboard_of_2"),
    ),
    LabTask(
        solution=solutions.legal_moves,
        cases=lambda: positions(_GAMES),
        judge=_judge_moves,
        picture=_board_picture,
        hints=("lab_hint.legal_moves_1", "lab_hint.legal_moves_2", "lab_hint.legal_moves_3"),
    ),
)
