"""Proof by trying everything: every reply, and every choice that a strategy leaves open."""

from dataclasses import dataclass, field
from functools import cached_property

from ttt.classic.cases import Case, Choices, Tally, case_tree
from ttt.classic.notation import player_of
from ttt.classic.rules import Game, Position, as_game, game_at, position
from ttt.classic.strategies import Cells, Chooser, cells_of, name_of
from ttt.errors import InputError, RecordError
from ttt.geometry import OPPONENT, PLACES, SYMMETRIES, Mark, Result, Symmetry
from ttt.locale import say


class StrategyError(InputError):
    """A strategy gave no move or an illegal one, or does not do what is claimed of it."""

    def __init__(self, why: str, game: Game) -> None:
        where = "classic.after_record" if game.moves else "classic.on_empty_board"
        super().__init__(f"{why}\n{say(where, record=game.record)}\n{game}")
        self.game = game


@dataclass(frozen=True, repr=False)
class Proof:
    """How every game ends in which `player` follows `strategy` from `start`."""

    strategy: Chooser
    player: Mark
    start: Game
    wins: int
    draws: int
    losses: int
    counterexample: Game | None
    """A shortest lost game; `None` if the strategy never loses."""
    choices: Choices = field(compare=False)
    """The strategy's answer after each sequence of moves, so that it is never asked twice."""

    @property
    def games(self) -> int:
        """How many finished games were tried."""
        return self.wins + self.draws + self.losses

    @cached_property
    def cases(self) -> Case:
        """The same games as a tree of cases, folded by symmetry."""
        return case_tree(self.start, self.player, self.choices)

    @property
    def answers_twins_alike(self) -> bool:
        """Whether turning or flipping a game always turns or flips the strategy's answer with it.

        Only then may a proof by hand check one game and skip its mirror images.
        """

        def turned(cells: Cells, symmetry: Symmetry) -> Cells:
            return tuple(symmetry[cell - 1] for cell in cells)

        return all(
            set(self.choices.get(turned(moves, symmetry), ())) == set(turned(cells, symmetry))
            for symmetry in SYMMETRIES
            if self.start.turned(symmetry) == self.start
            for moves, cells in self.choices.items()
        )

    def case(self, record: Game | str) -> Case:
        """The part of the proof that starts from a position such as "5 1 9"."""
        game = as_game(record)
        self.require_covered(game, self.start)
        return case_tree(game, self.player, self.choices)

    def require_covered(self, game: Game, start: Game) -> None:
        """Refuse a game unless it goes on from `start` as the strategy allows."""
        moves, begun = game.moves, len(start.moves)
        if moves[:begun] != start.moves:
            raise StrategyError(say("classic.other_start", record=start.record), game)
        for n in range(begun, len(moves)):
            if moves[n] not in self.choices.get(moves[:n], PLACES):
                raise StrategyError(say("classic.not_covered", number=n + 1, cell=moves[n]), game)

    def __repr__(self) -> str:
        tally = Tally(self.wins, self.draws, self.losses).message(self.player)
        if self.counterexample is None:
            return f"{tally} {say('classic.never_loses')}"
        return f"{tally} {say('classic.shortest_loss', record=self.counterexample.record)}"


def prove(strategy: Chooser, player: str, start: Game | str = "") -> Proof:
    """Play out every game in which `player`, "X" or "O", follows the strategy.

    A strategy is any function that takes a game and returns one move or several.
    """
    me, start = player_of(player), as_game(start)
    if not callable(strategy):
        raise InputError(say("classic.not_a_strategy", kind=type(strategy).__name__))
    tally = dict.fromkeys(Result, 0)
    choices: Choices = {}
    lost, shortest = Result(OPPONENT[me]), None

    def try_everything(now: Position, moves: Cells) -> None:
        nonlocal shortest
        cells = now.legal
        if now.turn is me:
            choices[moves] = cells = _ask(strategy, game_at(now, moves), cells)
        for cell in cells:
            after = now.after[cell]
            if after.result is None:
                try_everything(after, (*moves, cell))
                continue
            tally[after.result] += 1
            if after.result is lost and (shortest is None or len(moves) + 1 < len(shortest.moves)):
                shortest = game_at(after, (*moves, cell))

    if start.result:
        tally[start.result] = 1
        shortest = start if start.result is lost else None
    else:
        try_everything(position(start.grid), start.moves)
    wins, draws, losses = tally[Result(me)], tally[Result.DRAW], tally[lost]
    return Proof(strategy, me, start, wins, draws, losses, shortest, choices)


def _ask(strategy: Chooser, game: Game, legal: Cells) -> Cells:
    """The strategy's moves, once it is certain that there are some and that all are legal."""
    try:
        answer = strategy(game)
        if isinstance(answer, tuple | list) and tuple(answer) == legal:
            return legal  # the commonest answer needs no checking
        cells = cells_of(answer)
    except RecordError as error:
        why = say("classic.bad_answer", name=name_of(strategy), why=str(error))
        raise StrategyError(why, game) from None
    except Exception as error:
        error.add_note(str(StrategyError(say("classic.crashed", name=name_of(strategy)), game)))
        raise
    if not cells:
        raise StrategyError(say("classic.no_answer", name=name_of(strategy)), game)
    for cell in cells:
        if cell not in legal:
            raise StrategyError(
                say("classic.taken_answer", name=name_of(strategy), cell=cell), game
            )
    return cells
