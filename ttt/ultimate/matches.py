"""A seeded match between two players, and what its score is worth."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

# These are imported by name, so that a learner's slip such as `random.seed = 1` breaks no match
# and no check.
from random import choice, getstate, setstate
from random import seed as seed_random

from ttt.errors import InputError
from ttt.geometry import Mark, Result
from ttt.locale import Argument, message, say
from ttt.ultimate.notation import MOVES, Move
from ttt.ultimate.players import Player
from ttt.ultimate.rules import Game

MAX_GAMES = 1_000_000


@dataclass(frozen=True, repr=False)
class Match:
    """How a match went for its first player."""

    names: tuple[str, str]
    wins: int
    draws: int
    losses: int
    different_games: int
    first_loss: Game | None = None
    """The first game that the player lost, to learn from."""

    @property
    def games(self) -> int:
        """How many games were played."""
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """The share of the points, from 0 to 1. A win is a point and a draw is half a point."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% confidence interval for the score."""
        # Two imagined wins and two losses keep it honest for short or one-sided matches.
        games, wins = self.games + 4, self.wins + 2
        mean = (wins + self.draws / 2) / games
        variance = (wins + self.draws / 4) / games - mean**2
        margin = 1.96 * math.sqrt(variance / games)
        return max(0.0, mean - margin), min(1.0, mean + margin)

    def __repr__(self) -> str:
        low, high = self.interval
        lines = [
            say("match.heading", player=self.names[0], opponent=self.names[1], n=self.games),
            say("match.counts", wins=self.wins, draws=self.draws, losses=self.losses),
            say("match.score", score=percent(self.score), low=percent(low), high=percent(high)),
        ]
        if 2 * self.different_games <= self.games:
            lines.append(say("match.repeats", count=self.different_games))
        return "\n".join(lines)


def percent(share: float) -> int:
    """A share from 0 to 1 in whole hundredths."""
    return round(100 * share)


def match(
    player: Player, opponent: Player, games: int = 200, *, seed: int = 0, progress: bool = True
) -> Match:
    """Let two players take turns to be X. The same seed gives the same games.

    That holds for a player who uses Python's `random` module too.
    """
    _check(player, opponent, games, seed)
    counts: Counter[str] = Counter()
    seen, first_loss = set(), None
    with seeded(seed), _numbers(games, progress) as numbers:
        for number in numbers:
            side = Mark.X if number % 2 else Mark.O
            game = Game()
            while not game.result:
                game = game.play(_ask(player if game.turn is side else opponent, game, number))
            seen.add(hash(game))
            if game.result is Result.DRAW:
                counts["draws"] += 1
            elif game.result is Result(side):
                counts["wins"] += 1
            else:
                counts["losses"] += 1
                first_loss = first_loss or game
    names = _name(player), _name(opponent)
    return Match(names, counts["wins"], counts["draws"], counts["losses"], len(seen), first_loss)


def game_count(games: object) -> int:
    """Check an argument that gives the number of games in a match, and return it."""
    if not isinstance(games, int) or not 1 <= games <= MAX_GAMES:
        raise InputError(say("match.bad_games", limit=MAX_GAMES, text=repr(games)[:40]))
    return games


def _check(player: object, opponent: object, games: object, seed: object) -> None:
    for entrant in (player, opponent):
        if not callable(entrant):
            raise InputError(say("match.not_a_player", text=repr(entrant)[:40]))
    game_count(games)
    if not isinstance(seed, int):
        raise InputError(say("match.bad_seed", text=repr(seed)[:40]))


def _ask(player: Player, game: Game, number: int) -> Move:
    """The player's move. If it offers several, one is chosen at random."""
    try:
        answer = player(game)
        several = isinstance(answer, Iterable) and not isinstance(answer, str)
        offered = list(islice(answer, 10 * len(MOVES))) if several else [answer]
    except Exception as error:
        why = message("match.failed", error=f"{type(error).__name__}: {error}")
        raise _complaint(player, game, number, why) from error
    if answer is None or not offered:
        raise _complaint(player, game, number, message("match.no_move"))
    try:
        moves = {move if type(move) is Move else Move(move) for move in offered}
        for illegal in sorted(moves.difference(game.legal_moves())):
            game.play(illegal)
    except InputError as error:
        raise _complaint(player, game, number, str(error)) from None
    return choice(sorted(moves))


def _complaint(player: Player, game: Game, number: int, why: Argument) -> InputError:
    where = {"number": number, "turn": len(game.moves) + 1}
    return InputError(say("match.at", name=_name(player), **where, why=why, game=repr(game)))


def _name(player: Player) -> str:
    return str(getattr(player, "__name__", type(player).__name__))


@contextmanager
def seeded(seed: int | str) -> Iterator[None]:
    """Make Python's `random` module repeat itself for the length of a `with` block."""
    before = getstate()
    seed_random(seed)
    try:
        yield
    finally:
        setstate(before)


@contextmanager
def _numbers(games: int, progress: bool) -> Iterator[Iterable[int]]:
    """The numbers of the games, with a progress bar if there is a terminal or a notebook."""
    numbers = range(1, games + 1)
    if not progress:
        yield numbers
        return
    from tqdm.auto import tqdm  # here, so that the games need only the standard library

    shape = "{percentage:3.0f}%|{bar}| {n_fmt}/{total_fmt} [{remaining}]"
    with tqdm(numbers, bar_format=shape, leave=False, disable=None) as bar:
        yield bar
