"""Questions about a position: which clause applies, which are the same, where lines cross."""

from ttt.classic import Game, prove, same_up_to_symmetry
from ttt.classic.commentary import clause_text, clause_title
from ttt.classic.strategies import Chooser, cells_of, name_of
from ttt.classic.tactics import crossings, open_lines
from ttt.drawing import svg
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.classic.positions import (
    STRATEGIES,
    game_of,
    moves_so_far,
    on_each_cell,
    unfinished_game_of,
)
from ttt.exercises.question import Option, Question, Verdict, numbered, pointing
from ttt.geometry import CENTRE, CORNERS, PLACES, SIDES, SYMMETRIES, Mark, turned
from ttt.locale import Message, listed, message

_KINDS_OF_CELL = {"centre": (CENTRE,), "corners": CORNERS, "sides": SIDES}


def clause(fields: Fields) -> Question:
    game = unfinished_game_of(fields)
    strategy = STRATEGIES[game.turn]
    # O has too many clauses to list, so offer only those that can follow X's opening.
    opening = Game().play(game.moves[0]) if game.turn is Mark.O else Game()
    proof = prove(strategy, game.turn, opening)
    proof.require_covered(game, opening)
    cases = (case.game for case in proof.cases.walk())
    used = {strategy.clause(position) for position in cases if position.turn == game.turn}
    clauses = [clause for clause in strategy.clauses if name_of(clause) in used]

    def judge(clause: Chooser) -> Verdict:
        cells, says = cells_of(clause(game)), clause_text(clause)
        if name_of(clause) != strategy.clause(game):
            key = "classic_ask.clause_later" if cells else "classic_ask.clause_silent"
            return Verdict(False, message(key, clause=says))
        why = message("proof.next_by", player=game.turn, cells=listed(cells, "or"), clause=says)
        return Verdict(True, why, [pointing(game.scene(), dict.fromkeys(map(str, cells), "good"))])

    return Question(
        "option",
        numbered([judge(clause) for clause in clauses]),
        "classic",
        game.scene(),
        [Option(clause_title(clause)) for clause in clauses],
        message("classic_ask.clause", player=game.turn),
        moves_so_far(game),
        turnable=True,
    )


def same(fields: Fields) -> Question:
    game = game_of(fields)
    others = [game_of(option) for option in fields.tables("options")]
    names = [message("classic_ask.board", number=n) for n in range(1, len(others) + 1)]
    verdicts = [
        Verdict(same_up_to_symmetry(game, other), _compared(game, other, name))
        for other, name in zip(others, names, strict=True)
    ]
    pictures = [svg("classic", other.scene() | {"last": ""}) for other in others]
    return Question(
        "option",
        numbered(verdicts),
        "classic",
        game.scene() | {"last": ""},
        list(map(Option, names, pictures)),
        message("classic_ask.same"),
        all_picked=Verdict(True, message("classic_ask.all_same")),
        turnable=True,
    )


def _compared(game: Game, other: Game, name: Message) -> Message:
    """How to get one position from the other, or why it cannot be done."""
    for number, symmetry in enumerate(SYMMETRIES):
        if turned(game.grid, symmetry) == other.grid:
            how = message(f"classic_ask.symmetry_{number}")
            return message("classic_ask.is_same", board=name, how=how)
    for player in Mark:
        for kind, cells in _KINDS_OF_CELL.items():
            here, there = ([g.mark_at(c) for c in cells].count(player) for g in (game, other))
            if here != there:
                key = f"classic_ask.other_{kind}"
                return message(key, board=name, player=player, here=here, there=there)
    return message("classic_ask.other_shape", board=name)


def crossing(fields: Fields) -> Question:
    game = unfinished_game_of(fields)
    player, scene = game.turn, game.scene()
    found, lines = crossings(game, player), open_lines(game, player)

    def judge(cell: int) -> Verdict:
        through = [line for line in lines if cell in line]
        lanes = [(f"lane-{player}", str(line[0]), str(line[2])) for line in through]
        key = f"classic_ask.{('on_no_line', 'on_one_line', 'on_lines')[min(len(through), 2)]}"
        frame = pointing(scene, {str(cell): "good" if cell in found else "bad"}, *lanes)
        return Verdict(cell in found, message(key, player=player, cell=str(cell)), [frame])

    lanes = [(f"lane-{player}", str(line[0]), str(line[2])) for line in lines]
    everything = pointing(scene, {str(cell): "good" for cell in PLACES if cell in found}, *lanes)
    return Question(
        "cell",
        on_each_cell(game, judge),
        "classic",
        scene,
        prompt=message("classic_ask.crossings", player=player),
        all_picked=Verdict(True, message("classic_ask.all_crossings", player=player), [everything]),
        turnable=True,
    )
