"""What to say about a position, and what to mark on its picture."""

from inspect import getdoc
from typing import NamedTuple

from ttt.classic import strategies
from ttt.classic.argument import Closing
from ttt.classic.rules import Game
from ttt.classic.strategies import Cells, Chooser, Strategy, name_of
from ttt.classic.tactics import open_lines, threatened_lines, threats
from ttt.drawing import Scene, Stroke
from ttt.geometry import OPPONENT, Mark
from ttt.locale import Argument, Message, listed, message

# The title of each of the book's clauses, and what it says.
_CLAUSES = {
    "win": ("clause.win", "clause.win_says"),
    "block": ("clause.block", "clause.block_says"),
    "any_cell": ("clause.any_cell", "clause.any_cell_says"),
    "centre": ("clause.centre", "clause.centre_says"),
    "far_corner": ("clause.far_corner", "clause.far_corner_says"),
    "corners": ("clause.corners", "clause.corners_says"),
    "opposite_first": ("clause.opposite_first", "clause.opposite_first_says"),
    "any_side": ("clause.any_side", "clause.any_side_says"),
    "opposite_second": ("clause.opposite_second", "clause.opposite_second_says"),
    "any_corner": ("clause.any_corner", "clause.any_corner_says"),
    "corner_between": ("clause.corner_between", "clause.corner_between_says"),
}


class Remark(NamedTuple):
    """A sentence whose cells are kept apart, so that they can be turned along with the board."""

    key: str
    player: Mark
    cells: Cells = ()

    def message(self) -> Message:
        player, opponent = self.player, OPPONENT[self.player]
        return message(self.key, player=player, opponent=opponent, cells=listed(self.cells))


def threat_marks(game: Game) -> Scene:
    """Each threat as a dashed line in its player's colour, with its free cell pointed out."""
    strokes: list[Stroke] = [
        (f"threat-{player}", str(line[0]), str(line[2]))
        for player in Mark
        for line in threatened_lines(game, player)
    ]
    tones = {str(cell): "focus" for player in Mark for cell in threats(game, player)}
    return {"strokes": game.scene()["strokes"] + strokes, "tones": tones}


def proof_marks(game: Game, player: Mark, closed: Closing | None) -> Scene:
    """The threats and, where the opponent can no longer fork, the open lines that show it."""
    marks = threat_marks(game)
    if closed == "safe":
        opponent = OPPONENT[player]
        marks["strokes"] += [
            (f"lane-{opponent}", str(line[0]), str(line[2])) for line in open_lines(game, opponent)
        ]
    return marks


def threat_remarks(game: Game) -> list[Remark]:
    """The threats on the board, as they concern the player to move."""
    mover, other = game.turn, OPPONENT[game.turn]
    if cells := threats(game, mover):
        return [Remark("proof.can_win", mover, cells[:1])]
    if cells := threats(game, other):
        return [Remark("proof.fork" if len(cells) > 1 else "proof.threat", other, cells)]
    return []


def proof_remarks(game: Game, player: Mark, closed: Closing | None) -> list[Remark]:
    """The threats and, where the opponent can no longer fork, the reason."""
    if game.turn == player:
        return []  # on the player's own turn, the clause that chooses the move is shown instead
    if closed != "safe":
        return threat_remarks(game)
    lines = open_lines(game, OPPONENT[player])
    if len(lines) == 1:
        return [Remark("proof.one_line", player, lines[0])]
    return [Remark("proof.lines_apart" if lines else "proof.no_lines", player)]


def clauses_of(strategy: Chooser) -> tuple[Chooser, ...]:
    """A strategy's clauses. A plain function is its own single clause."""
    return strategy.clauses if isinstance(strategy, Strategy) else (strategy,)


def clause_number(strategy: Chooser, game: Game) -> int:
    """The index in `clauses_of(strategy)` of the clause that decides here."""
    if not isinstance(strategy, Strategy):
        return 0
    return [name_of(clause) for clause in strategy.clauses].index(str(strategy.clause(game)))


def clause_title(clause: Chooser) -> Argument:
    """The chapter's name for a clause, or the name of a reader's own function."""
    return message(_CLAUSES[name_of(clause)][0]) if _is_ours(clause) else name_of(clause)


def clause_text(clause: Chooser) -> Message:
    """A clause's title and what it says. For a reader's own, that is its docstring."""
    if _is_ours(clause):
        says: Argument = message(_CLAUSES[name_of(clause)][1])
    else:
        says = (getdoc(clause) or "").partition("\n")[0]
    return message(
        "clause.titled" if says else "clause.bare", title=clause_title(clause), says=says
    )


def _is_ours(clause: Chooser) -> bool:
    module = getattr(clause, "__module__", None)
    return module == strategies.__name__ and name_of(clause) in _CLAUSES
