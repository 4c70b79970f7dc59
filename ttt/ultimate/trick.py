"""The trick by which X always wins if a won block stays open, and the check of every defence.

It is from Bertholon and others, arXiv:2006.02353.

1. X takes centre cells until O has filled block E. The block that X is sent to last is the target.
2. From then on X takes the cell that points at the target.
3. If that cell is taken, X takes the one that points at the opposite block. Sent to a full block, X
   plays in the opposite block.
"""

from functools import cache
from typing import NamedTuple

from ttt.errors import InputError
from ttt.geometry import BLOCKS, CENTRE, Mark, Result, place_of
from ttt.locale import say
from ttt.ultimate.house import Rules
from ttt.ultimate.notation import MOVES, Move
from ttt.ultimate.rules import Game

__all__ = ["RULES", "Proof", "move", "prove", "quickest_break"]

RULES = Rules(play_in_won_blocks=True)
_FILLING_E = 16
"""X opens in E5, and O's eight answers fill the rest of block E."""


class Proof(NamedTuple):
    """What came of playing the trick against every defence."""

    positions: int
    """How many different positions X has to move in."""
    games: int
    wins: int
    shortest: int
    longest: int
    """The lengths of games, in moves of both players."""


def opposite(block: str) -> str:
    """The block on the far side of the centre: I for A."""
    return BLOCKS[-place_of(block)]


def target_of(game: Game) -> str | None:
    """The block that O sent X to by filling block E, once that has happened."""
    moves = game.moves
    return moves[_FILLING_E - 1].points_at if len(moves) >= _FILLING_E else None


def move(game: Game | str) -> Move:
    """X's next move, in a game or a record where X has followed the trick so far."""
    game = game if isinstance(game, Game) else Game(game, rules=RULES)
    require_followed(game)
    if game.result or game.turn is Mark.O:
        raise InputError(say("house_error.not_turn_of_x"))
    return _move(game)


def require_followed(game: Game) -> None:
    """Refuse a game in which X has left the trick, or O has played on after breaking it."""
    before = Game(rules=game.rules)
    for number, made in enumerate(game.moves, start=1):
        is_left = before.turn is Mark.X and made != _move(before)
        if is_left or is_broken(before):
            raise InputError(say("house_error.not_the_trick", number=number, move=made))
        before = before.play(made)


def is_broken(game: Game) -> bool:
    """Whether O has a free choice, so that X no longer says where O plays."""
    return game.turn is Mark.O and not game.result and not game.forced_block


def _move(game: Game) -> Move:
    target = target_of(game)
    if not target:
        return MOVES[f"{game.forced_block or 'E'}{CENTRE}"]
    block = game.forced_block or opposite(target)
    first, second = (MOVES[f"{block}{place_of(aim)}"] for aim in (target, opposite(target)))
    return second if game.mark_at(first) else first


@cache
def prove() -> Proof:
    """Play the trick against every defence. It fails if O ever gets out of three blocks."""
    known: dict[tuple[object, ...], Proof] = {}

    def from_here(game: Game) -> Proof:
        """The games that go on from a position in which X is to move."""
        key = (game.forced_block, *map(game.grid, BLOCKS))
        if key not in known:
            sent = game.play(_move(game))
            _check_shut_in(sent)
            ends = [from_here(sent.play(answer)) for answer in sent.legal_moves()]
            known[key] = _joined(ends) if ends else _finished(sent)
        return known[key]

    return from_here(Game(rules=RULES))._replace(positions=len(known))


def _finished(game: Game) -> Proof:
    length = len(game.moves)
    return Proof(0, 1, int(game.result is Result.X), length, length)


def _joined(parts: list[Proof]) -> Proof:
    _, games, wins, shortest, longest = zip(*parts, strict=True)
    return Proof(0, sum(games), sum(wins), min(shortest), max(longest))


def _check_shut_in(sent: Game) -> None:
    """O is only ever sent to E, to the target, or to the opposite block once X has won that."""
    block, target = sent.forced_block, target_of(sent)
    is_kept_in = block in ("E", target) or (
        target and block == opposite(target) and sent.owner(block) is Result.X
    )
    if not (sent.result or (block and is_kept_in)):
        raise AssertionError(f"O gets away in the game {sent.record}.")


def quickest_break() -> Game:
    """A shortest game in which O gets a free choice against the trick, with the book's rules."""
    games = [Game().play(_move(Game()))]
    while not any(map(is_broken, games)):
        answered = (game.play(answer) for game in games for answer in game.legal_moves())
        games = [game.play(_move(game)) for game in answered]
    return next(filter(is_broken, games))
