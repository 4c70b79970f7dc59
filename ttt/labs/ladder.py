"""A learner's player against ever stronger opponents."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from html import escape
from random import choice

from ttt.errors import InputError
from ttt.labs import host
from ttt.labs.answers import as_code
from ttt.labs.calls import name_of, require_function, skipped_in_marking
from ttt.labs.checking import Caller, FailedError
from ttt.labs.guard import new_guard
from ttt.labs.report import Report
from ttt.labs.task import Ask
from ttt.labs.tasks.player import ENTRANT, offered_moves, reply
from ttt.locale import say
from ttt.ultimate import Game, Match
from ttt.ultimate.matches import percent, seeded
from ttt.ultimate.players import LADDER, Player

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

    def rows(self) -> list[list[str]]:
        """The table of matches, under its headings."""
        keys = ("lab.opponent", "lab.won", "lab.drawn", "lab.lost", "lab.share")
        rows = [
            [one.names[1], *map(str, (one.wins, one.draws, one.losses)), f"{percent(one.score)}%"]
            for one in self.matches
        ]
        return [list(map(say, keys)), *rows]

    def verdict(self) -> str:
        """How far the player has climbed, in words."""
        if self.beaten == len(LADDER):
            return say("lab.top")
        next_one = self.matches[-1].names[1]
        return say("lab.climbed", beaten=self.beaten, all=len(LADDER), opponent=next_one)

    def last_loss(self) -> tuple[Game, str] | None:
        """The last game that was lost, with a caption that asks where it went wrong."""
        if not self.lost_games:
            return None
        lost = self.lost_games[-1]
        return lost, say("lab.lost_game", player="O" if lost.result == "X" else "X")

    def __repr__(self) -> str:
        lines = ("".join(cell.ljust(13) for cell in row).rstrip() for row in self.rows())
        return "\n".join([*lines, self.verdict()])

    def _ipython_display_(self) -> None:
        from IPython import display

        from ttt.widgets import Board

        head, *body = self.rows()
        rows = ["".join(f"<th>{escape(cell)}</th>" for cell in head)]
        rows += ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in body]
        table = "".join(f"<tr>{row}</tr>" for row in rows)
        html = f'<p><b>{escape(self.verdict())}</b></p><table style="margin:0">{table}</table>'
        display.display({"text/html": html, "text/plain": repr(self)}, raw=True)
        if loss := self.last_loss():
            display.display(Board(loss[0], caption=loss[1]))


@skipped_in_marking
def climb(player: Player, games: int = 10, *, seed: int = 0) -> Climb | Report:
    """Play `games` games against each opponent of the ladder, until one is not beaten.

    A player that fails, or takes over two seconds for a move, gives a `Report` of the position.
    """
    require_function(player)
    if type(games) is not int or not 1 <= games <= MAX_GAMES:
        raise InputError(say("match.bad_games", limit=MAX_GAMES, text=as_code(games)))
    caller = Caller(ENTRANT, player, new_guard, name_of(player))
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
    sides = _counted(["XO"[number % 2] for number in range(games)], opponent)
    played = [(caller.run(partial(_game, opponent, side)), side) for side in sides]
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


def _counted(sides: list[str], opponent: Player) -> Iterator[str]:
    """The player's side in each game, with the match's progress on show meanwhile."""
    if host.is_page():
        for done, side in enumerate(sides):
            counts = {"number": done + 1, "all": len(sides), "beaten": LADDER.index(opponent)}
            doing = say("lab_page.match", opponent=opponent.__name__, **counts)
            host.tell_page(doing=doing, share=done / len(sides))
            yield side
    else:
        from tqdm.auto import tqdm

        shape = "{desc} {bar} {n_fmt}/{total_fmt}"
        yield from tqdm(sides, opponent.__name__, bar_format=shape, leave=False, disable=None)


def _game(opponent: Player, side: str, ask: Ask) -> Game:
    game = Game()
    while not game.result:
        answer = ask(game) if game.turn == side else opponent(game)
        game = game.play(choice(offered_moves(answer, game)))
    return game
