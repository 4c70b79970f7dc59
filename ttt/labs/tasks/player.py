"""`lab-player`: from the tips to playouts.

Functions that use chance are asked about endings so short that the exact odds can be worked out.
"""

# mypy: allow-untyped-calls

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from random import choice
from typing import Any

from ttt.errors import RecordError
from ttt.geometry import BLOCKS, FREE, Result
from ttt.labs import answers
from ttt.labs.answers import as_code
from ttt.labs.solutions import player as solutions
from ttt.labs.task import Ask, LabTask, MistakeError, Picture
from ttt.labs.tasks.games import positions, random_games
from ttt.labs.tasks.rules import read_moves
from ttt.locale import Message, listed, message
from ttt.ultimate import Game, Move, solve

_GAMES = 12
_ENDING_CELLS = 7
_PLAYOUTS = 300
_TOLERANCE = 0.15  # over five standard errors of that many playouts
_PLAYOUT_SECONDS = 10


def offered_moves(answer: Any, game: Game) -> list[Move]:
    """A player's answer: one legal move or several."""
    several = isinstance(answer, Iterable) and not isinstance(answer, str)
    try:
        moves = sorted(set(map(Move, answer if several else [answer])))
    except RecordError:
        raise MistakeError(message("lab.wrong_type", shape=message("lab_player.a_move"))) from None
    if not moves:
        raise MistakeError(message("lab.no_move"))
    _require_legal(moves, game)
    return moves


def reply(game: Game, ask: Ask) -> Move:
    """The move of the learner's player. If it offers several, one is chosen at random."""
    return choice(offered_moves(ask(game), game))


def _require_legal(moves: Iterable[str], game: Game) -> None:
    for move in sorted(set(moves).difference(game.legal_moves())):
        why = message("lab.not_allowed", move=move), game.objections(move)[0][1]
        raise MistakeError(*why, point={"tones": {move: "bad"}})


# Cases


@cache
def _middle_games() -> list[Game]:
    """Positions in which no move ends the game or leaves only one block open.

    There a learner could fairly disagree about whether a move gives a free choice.
    """
    games = (game for game in positions(_GAMES) if game.scoreboard.count(FREE) > 2)
    return [game for game in games if not game.result and not _game_winners(game)]


def _game_winners(game: Game) -> list[Move]:
    return [move for move in game.legal_moves() if game.play(move).winning_line]


def _empty_cells(game: Game) -> int:
    return sum(game.grid(block).count(FREE) for block in BLOCKS if not game.owner(block))


@cache
def _endings() -> list[Game]:
    """Unfinished games with a few empty cells, the fewest first."""
    late = (game for one in random_games() for game in one[-_ENDING_CELLS - 1 : -1])
    return sorted((game for game in late if _empty_cells(game) <= _ENDING_CELLS), key=_empty_cells)


def _odds(game: Game) -> dict[str, float]:
    """The exact chance of each result, if both sides move at random."""
    if game.result:
        return {result: float(result == game.result) for result in Result}
    after = [_odds(game.play(move)) for move in game.legal_moves()]
    return {result: sum(odds[result] for odds in after) / len(after) for result in Result}


def _score(game: Game, move: Move) -> float:
    odds = _odds(game.play(move))
    return odds[game.turn] + odds[Result.DRAW] / 2


def _playout_cases() -> Iterator[Game]:
    yield from {one[-1].result: one[-1] for one in random_games()}.values()
    yield from _endings()[:5]
    yield from [game for game in _endings()[:300] if max(_odds(game).values()) < 0.7][:12]


def _score_cases() -> Iterator[tuple[Game, Move]]:
    """For each player, a move of each score: sure wins, draws and losses, and chances between."""
    seen = set()
    for game in _endings()[:400]:
        for move in game.legal_moves():
            if (kind := (game.turn, round(4 * _score(game, move)))) not in seen:
                seen.add(kind)
                yield game, move


def _clear_best(game: Game) -> Move | None:
    """The only right move, if even a few playouts are all but sure to find it."""
    *others, (top, best) = sorted((_score(game, move), move) for move in game.legal_moves())
    second = others[-1][0] if others else top
    is_clear = top - second >= 1 / 2 and (top == 1 or second == 0)
    return best if is_clear and list(solve(game).best_moves) == [best] else None


def _choice_cases() -> Iterator[tuple[Game, Move | None]]:
    """Endings with a clear best move; then a lost one and longer games, where any move will do."""
    yield from islice(((game, best) for game in _endings() if (best := _clear_best(game))), 40)
    yield next(g for g in _endings() if not any(_score(g, move) for move in g.legal_moves())), None
    yield from ((game, None) for game in random_games()[0][1:-1:12])


def _league_cases() -> Iterator[Game]:
    yield from random_games()[1][:-1:8]
    wins = [one[-2] for one in random_games() if one[-1].winning_line]
    wins.sort(key=lambda game: len(game.moves))
    yield from wins[:12]
    yield from islice(filter(_tips_miss_a_win, wins), 3)
    yield from islice(filter(_has_slower_win, _endings()), 6)


def _tips_miss_a_win(game: Game) -> bool:
    return set(_game_winners(game)).isdisjoint(solutions.tips_player(game))


def _has_slower_win(game: Game) -> bool:
    """Whether playouts alone cannot tell a move that wins at once from some other."""
    winners = _game_winners(game)
    others = (move for move in game.legal_moves() if move not in winners)
    return bool(winners) and any(_score(game, move) == 1 for move in others)


# Judges


def _first_difference(ask: Ask, game: Game, expected: list[Move]) -> Move | None:
    given = read_moves(ask(game))
    _require_legal(given, game)
    return min(map(Move, given.symmetric_difference(expected)), default=None)


def _wrong_move(move: Move, expected: list[Move], *why: Message, reply: str = "") -> MistakeError:
    is_missing = move in expected
    return MistakeError(
        message("lab.missing" if is_missing else "lab.extra", item=move),
        *why,
        point={
            "tones": {move: "good" if is_missing else "bad"},
            "strokes": [("arrow", move, reply)] if reply else [],
        },
    )


def _judge_winners(ask: Ask, game: Game) -> None:
    expected = solutions.block_winners(game)
    if move := _first_difference(ask, game, expected):
        key = "lab_player.wins_block" if move in expected else "lab_player.wins_no_block"
        if game.play(move).owner(move.block) == Result.DRAW:
            key = "lab_player.only_fills"
        why = message(key, move=move, block=move.block, player=game.turn)
        raise _wrong_move(move, expected, why)


def _judge_safe(ask: Ask, game: Game) -> None:
    expected = solutions.safe_moves(game)
    if move := _first_difference(ask, game, expected):
        after = game.play(move)
        if move in expected:
            why = message("lab_player.is_safe", move=move, opponent=after.turn)
            raise _wrong_move(move, expected, why)
        reply = solutions.block_winners(after)[0]
        key = "lab_player.gives_block" if after.forced_block else "lab_player.frees_for_block"
        why = message(key, move=move, opponent=after.turn, block=reply.block, reply=reply)
        raise _wrong_move(move, expected, why, reply=reply)


def _judge_forcing(ask: Ask, game: Game) -> None:
    expected = solutions.forcing_moves(game)
    if move := _first_difference(ask, game, expected):
        names = {"move": move, "block": move.points_at, "opponent": game.play(move).turn}
        why = [message("tips.open" if move in expected else "tips.closed", **names)]
        if move not in expected and not game.owner(move.points_at):
            why.append(message("lab_player.closes_itself"))
        raise _wrong_move(move, expected, *why, reply=move.points_at)


def _judge_tips(ask: Ask, game: Game) -> None:
    given, left = offered_moves(ask(game), game), list(game.legal_moves())
    steps = {
        "lab_player.step_safe": solutions.safe_moves,
        "lab_player.step_block": solutions.block_winners,
        "lab_player.step_forcing": solutions.forcing_moves,
    }
    for key, liked in steps.items():
        left = sorted(set(left).intersection(liked(game))) or left
        for move in sorted(set(given).difference(left)):
            tones = dict.fromkeys(map(str, left), "good") | {move: "bad"}
            raise MistakeError(message(key, move=move, better=left[0]), point={"tones": tones})


def _judge_playout(ask: Ask, game: Game) -> None:
    odds, counts = _odds(game), Counter[str]()
    for _ in range(_PLAYOUTS):
        answer = ask(game)
        if answer is None:
            raise MistakeError(message("lab_player.stopped_early"), message("lab.no_return"))
        result = answers.one_of(answer, list(map(str, Result)))
        if not odds[result]:
            possible = listed([f"`{as_code(one)}`" for one in odds if odds[one]], "or")
            raise MistakeError(message("lab_player.impossible", results=possible))
        counts[result] += 1
    for result, chance in odds.items():
        if abs(counts[result] / _PLAYOUTS - chance) > _TOLERANCE:
            numbers = {"count": counts[result], "usual": round(chance * _PLAYOUTS)}
            why = message("lab_player.not_random", all=_PLAYOUTS, result=result, **numbers)
            raise MistakeError(why)


def _judge_score(ask: Ask, case: tuple[Game, Move]) -> None:
    game, move = case
    expected, wins = _score(game, move), _odds(game.play(move))[game.turn]
    for n in (_PLAYOUTS, 2 * _PLAYOUTS):
        score = answers.number(ask(game, move, n), message("lab_player.a_share"))
        if abs(score - expected) <= _TOLERANCE:
            continue
        key = "lab_player.scoring"
        if score > 1:
            key = "lab_player.divide"
        elif abs(score - wins) <= _TOLERANCE and expected == 1 / 2:
            key = "lab_player.half_for_draw"
        elif abs(score - (1 - expected)) <= _TOLERANCE:
            key = "lab_player.whose_points"
        why = message("lab_player.about", score=as_code(expected)), message(key, player=game.turn)
        raise MistakeError(*why, point={"tones": {move: "focus"}})


def _judge_choice(ask: Ask, case: tuple[Game, Move | None]) -> None:
    game, best = case
    for move in offered_moves(ask(game), game):
        if best and move != best:
            score, top = as_code(_score(game, move)), as_code(_score(game, best))
            why = message("lab_player.poor_choice", move=move, score=score, best=best, top=top)
            raise MistakeError(why, point={"tones": {move: "bad", best: "good"}})


def _judge_entrant(ask: Ask, game: Game) -> None:
    winners = _game_winners(game)
    for move in offered_moves(ask(game), game):
        if winners and move not in winners:
            why = message("lab_player.missed_win", move=move, best=winners[0])
            raise MistakeError(why, point={"tones": {move: "bad", winners[0]: "good"}})


def _picture(game: Game, *_: object) -> Picture:
    return Picture("ultimate", game.scene())


ENTRANT = LabTask(
    solution=solutions.my_player,
    cases=_league_cases,
    judge=_judge_entrant,
    picture=_picture,
    hints=("lab_hint.my_player_1", "lab_hint.my_player_2"),
)
"""The player who climbs the ladder and enters the league."""

TASKS = (
    LabTask(
        solution=solutions.block_winners,
        cases=lambda: (game for game in positions(_GAMES) if not game.result),
        judge=_judge_winners,
        picture=_picture,
        hints=("lab_hint.block_winners_1", "lab_hint.block_winners_2"),
    ),
    LabTask(
        solution=solutions.safe_moves,
        cases=_middle_games,
        judge=_judge_safe,
        picture=_picture,
        hints=("lab_hint.safe_moves_1", "lab_hint.safe_moves_2"),
    ),
    LabTask(
        solution=solutions.forcing_moves,
        cases=_middle_games,
        judge=_judge_forcing,
        picture=_picture,
        hints=("lab_hint.forcing_moves_1", "lab_hint.forcing_moves_2"),
    ),
    LabTask(
        solution=solutions.tips_player,
        cases=_middle_games,
        judge=_judge_tips,
        picture=_picture,
        hints=("lab_hint.tips_player_1", "lab_hint.tips_player_2"),
    ),
    LabTask(
        solution=solutions.playout,
        cases=_playout_cases,
        judge=_judge_playout,
        picture=_picture,
        hints=("lab_hint.playout_1", "lab_hint.playout_2"),
        may_give_none=True,
    ),
    LabTask(
        solution=solutions.average_score,
        cases=_score_cases,
        judge=_judge_score,
        picture=_picture,
        hints=("lab_hint.average_score_1", "lab_hint.average_score_2"),
    ),
    LabTask(
        solution=solutions.playout_player,
        cases=_choice_cases,
        judge=_judge_choice,
        picture=_picture,
        hints=("lab_hint.playout_player_1", "lab_hint.playout_player_2"),
        seconds=lambda _: _PLAYOUT_SECONDS,
    ),
    ENTRANT,
)
