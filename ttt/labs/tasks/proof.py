"""`lab-proof`: threats, forks and minimax in the classic game."""

# mypy: allow-untyped-calls

from collections import deque
from collections.abc import Iterator
from functools import cache

from ttt import classic
from ttt.classic.strategies import cells_of
from ttt.errors import RecordError
from ttt.geometry import FREE, OPPONENT, PLACES, Mark, free_places, marked, outcome, winning_places
from ttt.labs import answers
from ttt.labs.answers import should_give
from ttt.labs.limits import CALL_SECONDS
from ttt.labs.solutions import proof as solutions
from ttt.labs.task import Ask, LabTask, MistakeError, Picture
from ttt.labs.tasks.rules import grid_picture
from ttt.locale import Message, listed, message

_SEARCH_SECONDS = 30
_MEANINGS = {1: "lab_proof.x_wins", 0: "lab_proof.drawn", -1: "lab_proof.o_wins"}


def read_cells(answer: object, game: classic.Game) -> tuple[int, ...]:
    """A strategy's answer: one free cell or several."""
    try:
        cells = cells_of(answer)
    except RecordError:
        raise MistakeError(message("lab.wrong_type", shape=message("lab_proof.a_move"))) from None
    if not cells:
        raise MistakeError(message("lab.no_move"))
    for cell in cells:
        if cell not in game.legal_moves():
            raise MistakeError(game.objections(cell)[0][1], point={"tones": {str(cell): "bad"}})
    return cells


@cache
def _emptiest_first() -> list[str]:
    return sorted(classic.positions(), key=lambda grid: (grid.count(FREE), grid), reverse=True)


def _shortest_search_first() -> list[str]:
    """Finished games come first, since a recursion stops there. Then come ever emptier boards."""
    return sorted(_emptiest_first(), key=lambda grid: 0 if outcome(grid) else grid.count(FREE))


def _unfinished() -> Iterator[tuple[str, str]]:
    return ((grid, player) for grid in _emptiest_first() if not outcome(grid) for player in "XO")


def _seconds(grid: str) -> float:
    """With no cache, a search from a nearly empty board is right but slow."""
    return _SEARCH_SECONDS if grid.count(FREE) > 6 else CALL_SECONDS


def _cells(answer: object, expected: list[int]) -> set[int]:
    if expected and isinstance(answer, list) and answer == [cell - 1 for cell in expected]:
        raise MistakeError(should_give(expected), message("lab.from_zero"))
    return answers.several(answer, PLACES, message("lab_proof.cells"))


def _wrong_cell(cell: int, expected: list[int], *why: Message) -> MistakeError:
    tones = {str(cell): "good" if cell in expected else "bad"}
    return MistakeError(should_give(expected), *why, point={"tones": tones})


def _judge_free(ask: Ask, grid: str) -> None:
    expected = list(free_places(grid))
    if outcome(grid) and expected:
        return  # whether a won game still has free cells is the learner's choice
    for cell in sorted(_cells(ask(grid), expected) ^ set(expected)):
        key = "lab_proof.is_free" if cell in expected else "lab_proof.is_taken"
        raise _wrong_cell(cell, expected, message(key, cell=cell))


def _judge_mark(ask: Ask, case: tuple[str, str]) -> None:
    grid, player = case
    for cell in free_places(grid):
        after = answers.text(ask(grid, cell, player), message("lab_proof.a_grid"))
        if after != (expected := marked(grid, cell, player)):
            why = message("lab_proof.one_change", cell=cell, player=player)
            if after == marked(grid, cell + 1, player):
                why = message("lab.from_zero")
            elif len(after) != len(grid):
                why = message("lab_proof.length", length=len(after))
            raise MistakeError(should_give(expected), why, point={"tones": {str(cell): "focus"}})


def _judge_threats(ask: Ask, case: tuple[str, str]) -> None:
    grid, player = case
    expected = solutions.threats(*case)
    for cell in sorted(_cells(ask(*case), expected) ^ set(expected)):
        if cell in expected:
            key = "lab_proof.is_threat"
        elif cell not in free_places(grid):
            key = "lab_proof.is_taken"
        elif cell in winning_places(grid, OPPONENT[Mark(player)]):
            key = "lab_proof.their_threat"
        else:
            key = "lab_proof.no_threat"
        raise _wrong_cell(cell, expected, message(key, cell=cell, player=player))


def _judge_forks(ask: Ask, case: tuple[str, str]) -> None:
    grid, player = case
    if winning_places(grid, player):
        return  # a player who can win at once has no use for a fork
    expected = solutions.forks(*case)
    for cell in sorted(_cells(ask(*case), expected) ^ set(expected)):
        made = winning_places(marked(grid, cell, player), player)
        key = "lab_proof.is_fork" if len(made) > 1 else "lab_proof.one_threat"
        if cell not in free_places(grid):
            key = "lab_proof.is_taken"
        elif not made:
            key = "lab_proof.no_threats"
        raise _wrong_cell(cell, expected, message(key, cell=cell, player=player, at=listed(made)))


def _judge_minimax(ask: Ask, grid: str) -> None:
    value = answers.number(ask(grid), message("lab_proof.a_value"))
    if value == (expected := solutions.minimax(grid)):
        return
    meaning = message(_MEANINGS[expected])
    if outcome(grid):
        for_x = [message("lab_proof.for_x")] if value == -expected else []
        raise MistakeError(
            should_give(expected), message("lab_proof.over", meaning=meaning), *for_x
        )
    player = solutions.turn(grid)
    after = {cell: solutions.minimax(marked(grid, cell, player)) for cell in free_places(grid)}
    best = next(cell for cell in after if after[cell] == expected)
    why = [
        message("lab_proof.best_play", player=player, cell=best, meaning=meaning),
        message("lab_proof.max_and_min", cells=listed(after), values=listed(after.values())),
    ]
    raise MistakeError(should_give(expected), *why, point={"tones": {str(best): "good"}})


def _judge_count(ask: Ask, grid: str) -> None:
    count = answers.number(ask(grid), message("lab_proof.a_count"))
    if count == (expected := solutions.count_games(grid)):
        return
    if outcome(grid):
        raise MistakeError(should_give(expected), message("lab_proof.one_game"))
    player = solutions.turn(grid)
    counts = (solutions.count_games(marked(grid, cell, player)) for cell in free_places(grid))
    why = message("lab_proof.add_up", counts=" + ".join(map(str, counts)))
    raise MistakeError(should_give(expected), why)


def _judge_strategy(ask: Ask, players: str) -> None:
    """Play every game against the strategy, and stop at its first move that loses by force.

    Unlike `classic.prove`, this goes breadth first, so the learner sees the earliest mistake.
    """
    waiting = deque((classic.Game(), player) for player in players)
    while waiting:
        game, player = waiting.popleft()
        cells = game.legal_moves()
        if cells and game.turn == player:
            cells = read_cells(ask(game), game)
            for cell in cells:
                if solutions.minimax(game.play(cell).grid) == (-1 if player == "X" else 1):
                    raise _losing_move(game, cell)
        waiting.extend((game.play(cell), player) for cell in cells)


def _losing_move(game: classic.Game, cell: int) -> MistakeError:
    after, best = game.play(cell), classic.solve(game).best_moves
    reply = (classic.win(after) or classic.solve(after).best_moves)[0]
    key = "lab_proof.loses_now" if classic.win(after) else "lab_proof.loses_later"
    why = [
        message(key, cell=cell, opponent=after.turn, reply=reply),
        message("lab_proof.instead", cells=listed(best, "or")),
    ]
    return MistakeError(
        *why, point={"tones": dict.fromkeys(map(str, best), "good") | {str(cell): "bad"}}
    )


TASKS = (
    LabTask(
        solution=solutions.free_cells,
        cases=_emptiest_first,
        judge=_judge_free,
        picture=grid_picture,
        hints=("lab_hint.free_cells_1", "lab_hint.free_cells_2"),
    ),
    LabTask(
        solution=solutions.with_mark,
        cases=_unfinished,
        judge=_judge_mark,
        picture=grid_picture,
        hints=("lab_hint.with_mark_1", "lab_hint.with_mark_2"),
    ),
    LabTask(
        solution=solutions.threats,
        cases=_unfinished,
        judge=_judge_threats,
        picture=grid_picture,
        hints=("lab_hint.threats_1", "lab_hint.threats_2"),
    ),
    LabTask(
        solution=solutions.forks,
        cases=_unfinished,
        judge=_judge_forks,
        picture=grid_picture,
        hints=("lab_hint.forks_1", "lab_hint.forks_2"),
    ),
    LabTask(
        solution=solutions.minimax,
        cases=_shortest_search_first,
        judge=_judge_minimax,
        picture=grid_picture,
        hints=("lab_hint.minimax_1", "lab_hint.minimax_2", "lab_hint.minimax_3"),
        seconds=_seconds,
    ),
    LabTask(
        solution=solutions.count_games,
        cases=_shortest_search_first,
        judge=_judge_count,
        picture=grid_picture,
        hints=("lab_hint.count_games_1", "lab_hint.count_games_2"),
        seconds=_seconds,
    ),
    LabTask(
        solution=solutions.my_strategy,
        cases=lambda: ["XO"],
        judge=_judge_strategy,
        picture=lambda game: Picture("classic", game.scene()),
        hints=("lab_hint.my_strategy_1", "lab_hint.my_strategy_2"),
        seconds=lambda game: _seconds(game.grid),
    ),
)
