"""A learner's player against ever stronger opponents."""

from dataclasses import dataclass
from functools import partial
from html import escape
from random import choice

from IPython import display
from tqdm.auto import tqdm

from ttt.errors import InputError
from ttt.labs.answers import as_code
from ttt.labs.calls import name_of, require_function, skipped_in_marking
from ttt.labs.checking import Caller, FailedError
from ttt.labs.guard import ThreadGuard
from ttt.labs.report import Report
from ttt.labs.task import Ask
from ttt.labs.tasks.player import ENTRANT, offered_moves, reply
from ttt.locale import say
from ttt.ultimate import Game, Match
from ttt.ultimate.matches import percent, seeded
from ttt.ultimate.players import LADDER, Player
from ttt.widgets import Board

MAX_GAMES = 1000


@dataclass(frozen=True, repr=False)
class Climb:
    """The matches that were played, from the lowest rung up, and every game that was lost."""

    matches: tuple[Match, ...]
    lost_games: tuple[Game, ...]

    @property
    def beaten(self) -> int:
        """How many opponents the player took more than half the points from."""
        return sum(match.score > 1 / 2 for match in self.matches)

    def _rows(self) -> list[list[str]]:
        keys = ("lab.opponent", "lab.won", "lab.drawn", "lab.lost", "lab.share")
        rows = [
            [one.names[1], *map(str, (one.wins, one.draws, one.losses)), f"{percent(one.score)}%"]
            for one in self.matches
        ]
        return [list(map(say, keys)), *rows]

    def _verdict(self) -> str:
        if self.beaten == len(LADDER):
            return say("lab.top")
        next_one = self.matches[-1].names[1]
        return say("lab.climbed", beaten=self.beaten, all=len(LADDER), opponent=next_one)

    def __repr__(self) -> str:
        lines = ("".join(cell.ljust(13) for cell in row).rstrip() for row in self._rows())
        return "\n".join([*lines, self._verdict()])

    def _ipython_display_(self) -> None:
        head, *body = self._rows()
        rows = ["".join(f"<th>{escape(cell)}</th>" for cell in head)]
        rows += ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in body]
        table = "".join(f"<tr>{row}</tr>" for row in rows)
        html = f'<p><b>{escape(self._verdict())}</b></p><table style="margin:0">{table}</table>'
        display.display({"text/html": html, "text/plain": repr(self)}, raw=True)
        if self.lost_games:
            lost = self.lost_games[-1]
            side = "O" if lost.result == "X" else "X"
            display.display(Board(lost, caption=say("lab.lost_game", player=side)))


@skipped_in_marking
def climb(player: Player, games: int = 10, *, seed: int = 0) -> Climb | Report:
    """Play `games` games against each opponent of the ladder, until one is not beaten.

    A player that fails, or takes over two seconds for a move, gives a `Report` of the position.
    """
    require_function(player)
    if type(games) is not int or not 1 <= games <= MAX_GAMES:
        raise InputError(say("match.bad_games", limit=MAX_GAMES, text=as_code(games)))
    caller = Caller(ENTRANT, player, ThreadGuard, name_of(player))
    matches: list[Match] = []
    lost: list[Game] = []
    try:
        with seeded(seed):
            caller.run(partial(reply, Game()))  # an unwritten player fails before a bar is shown
            for opponent in LADDER:
                matches.append(_match(caller, opponent, games, lost))
                if matches[-1].score <= 1 / 2:
                    break
    except FailedError as failure:
        return failure.report
    return Climb(tuple(matches), tuple(lost))


def _match(caller: Caller, opponent: Player, games: int, all_lost: list[Game]) -> Match:
    sides = ["XO"[number % 2] for number in range(games)]
    shape = "{desc} {bar} {n_fmt}/{total_fmt}"
    with tqdm(sides, opponent.__name__, bar_format=shape, leave=False, disable=None) as bar:
        played = [(caller.run(partial(_game, opponent, side)), side) for side in bar]
    lost = [game for game, side in played if game.result not in (side, "draw")]
    wins = sum(game.result == side for game, side in played)
    all_lost += lost
    return Match(
        names=(caller.name, opponent.__name__),
        wins=wins,
        draws=games - wins - len(lost),
        losses=len(lost),
        different_games=len({game for game, _ in played}),
        first_loss=lost[0] if lost else None,
    )


def _game(opponent: Player, side: str, ask: Ask) -> Game:
    game = Game()
    while not game.result:
        answer = ask(game) if game.turn == side else opponent(game)
        game = game.play(choice(offered_moves(answer, game)))
    return game
