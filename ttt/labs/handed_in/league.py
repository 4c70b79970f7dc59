"""A seeded league among the class's players: everyone meets everyone, once as X and once as O."""

import asyncio
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from tqdm import tqdm

from ttt.labs.report import Report
from ttt.locale import say
from ttt.ultimate import Game

MAX_ENTRANTS = 50
SEED = 0


class Mover(Protocol):
    async def __call__(self, record: str, seed: str) -> str | Report: ...


class Entrant(NamedTuple):
    name: str
    function: str
    move: Mover


class Played(NamedTuple):
    """One game. `x` and `o` are indexes into the list of entrants."""

    x: int
    o: int
    game: Game
    forfeit: Report | None = None
    """Why the player to move has lost, if the game did not reach its end."""

    @property
    def result(self) -> str:
        return self.game.result or ("O" if self.game.turn == "X" else "X")


class Standing(NamedTuple):
    entrant: int
    wins: int
    draws: int
    losses: int

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / max(1, self.games)


class League(NamedTuple):
    entrants: Sequence[Entrant]
    games: list[Played]

    @property
    def full_length(self) -> int:
        return len(self.entrants) * (len(self.entrants) - 1)

    @property
    def table(self) -> list[Standing]:
        """The entrants by their share of the points. If time ran out, some played fewer games."""
        counts: Counter[tuple[int, str]] = Counter()
        for one in self.games:
            for entrant, side in ((one.x, "X"), (one.o, "O")):
                counts[entrant, {side: "win", "draw": "draw"}.get(one.result, "loss")] += 1
        rows = (
            Standing(at, counts[at, "win"], counts[at, "draw"], counts[at, "loss"])
            for at in range(len(self.entrants))
        )
        return sorted(rows, key=lambda row: (-row.score, -row.games))


async def play_league(entrants: Sequence[Entrant], *, seconds: float, at_once: int) -> League:
    """Play round after round until all have met or the time is up."""
    league = League(entrants, [])
    free = asyncio.Semaphore(at_once)
    latest: list[Played] = []

    async def meet(one: int, other: int) -> None:
        async with free:
            latest.extend([await _game(entrants, one, other), await _game(entrants, other, one)])
            progress.update(2)

    with (
        tqdm(total=league.full_length, leave=False, disable=None) as progress,
        suppress(TimeoutError),
    ):
        async with asyncio.timeout(seconds):
            for pairs in rounds(len(entrants)):
                async with asyncio.TaskGroup() as group:
                    for pair in pairs:
                        group.create_task(meet(*pair))
                league.games.extend(sorted(latest, key=lambda one: (one.x, one.o)))
                latest.clear()
    # Part of a round would favour the quick players, so it counts only if there is nothing else.
    return league if league.games else League(entrants, latest)


def rounds(count: int) -> Iterator[list[tuple[int, int]]]:
    """Every pair once, with nobody twice in a round: one seat stays and the others go round."""
    seats = random.Random(SEED).sample(range(count + count % 2), count + count % 2)
    for _ in seats[1:]:
        pairs = zip(seats[: len(seats) // 2], reversed(seats), strict=False)
        yield [pair for pair in pairs if count not in pair]
        seats.insert(1, seats.pop())


async def _game(entrants: Sequence[Entrant], x: int, o: int) -> Played:
    game = Game()
    while not game.result:
        mover = entrants[x if game.turn == "X" else o]
        answer = await mover.move(game.record, f"{SEED} {x} {o} {len(game.moves)}")
        if isinstance(answer, Report):
            return Played(x, o, game, answer)
        # The kernel has checked the move, but a learner's code runs there and may have changed it.
        if answer not in game.legal_moves():
            why = (say("lab.not_allowed", move=answer[:20]),)
            return Played(x, o, game, Report(task=mover.function, passed=False, lines=why))
        game = game.play(answer)
    return Played(x, o, game)
