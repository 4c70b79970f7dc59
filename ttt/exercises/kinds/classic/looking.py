"""Questions about a position: which clause applies, which are the same, where lines cross."""

from ttt.classic import Game, same_up_to_symmetry
from ttt.classic.commentary import clause_text, clause_title
from ttt.classic.strategies import Chooser, cells_of, name_of
from ttt.classic.tactics import crossings, open_lines
from ttt.drawing import svg
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.classic.positions import (
    STRATEGIES,
    moves_so_far,
    on_each_cell,
    proof_from,
)
from ttt.exercises.kinds.games import game_of
from ttt.exercises.question import Option, PickVerdict, Question, numbered, pointing
from ttt.geometry import CENTRE, CORNERS, PLACES, SIDES, SYMMETRIES, Mark, turned
from ttt.locale import Message, listed, message

_DIFFERENCES = {
    "classic_question.other_centre": (CENTRE,),
    "classic_question.other_corners": CORNERS,
    "classic_question.other_sides": SIDES,
}
_HOW_TO_TURN = (
    "classic_question.symmetry_0",
    "classic_question.symmetry_1",
    "classic_question.symmetry_2",
    "classic_question.symmetry_3",
    "classic_question.symmetry_4",
    "classic_question.symmetry_5",
    "classic_question.symmetry_6",
    "classic_question.symmetry_7",
)
_ON_LINES = (
    "classic_question.on_no_line",
    "classic_question.on_one_line",
    "classic_question.on_lines",
)


def clause(fields: Fields) -> Question:
    game = game_of(fields, Game)
    strategy = STRATEGIES[game.turn]
    # O has too many clauses to list, so offer only those that can follow X's opening.
    opening = Game().play(game.moves[0]) if game.turn is Mark.O else Game()
    proof = proof_from(opening, game.turn)
    proof.require_covered(game, opening)
    cases = (case.game for case in proof.cases.walk())
    used = {strategy.clause(position) for position in cases if position.turn == game.turn}
    clauses = [clause for clause in strategy.clauses if name_of(clause) in used]

    def judge(clause: Chooser) -> PickVerdict:
        cells, says = cells_of(clause(game)), clause_text(clause)
        if name_of(clause) != strategy.clause(game):
            key = "classic_question.clause_later" if cells else "classic_question.clause_silent"
            return PickVerdict(False, message(key, clause=says))
        why = message("proof.next_by", player=game.turn, cells=listed(cells, "or"), clause=says)
        return PickVerdict(
            True, why, [pointing(game.scene(), dict.fromkeys(map(str, cells), "good"))]
        )

    return Question(
        control="option",
        verdicts=numbered([judge(clause) for clause in clauses]),
        layout="classic",
        scene=game.scene(),
        options=[Option(clause_title(clause)) for clause in clauses],
        prompt=message("classic_question.clause", player=game.turn),
        note=moves_so_far(game),
        ordered=True,
        turnable=True,
    )


def same(fields: Fields) -> Question:
    game = game_of(fields, Game, may_be_over=True)
    others = [game_of(option, Game, may_be_over=True) for option in fields.tables("options")]
    names = [message("classic_question.board", number=n) for n in range(1, len(others) + 1)]
    verdicts = [
        PickVerdict(same_up_to_symmetry(game, other), _compared(game, other, name))
        for other, name in zip(others, names, strict=True)
    ]
    pictures = [svg("classic", other.scene() | {"last": ""}) for other in others]
    return Question(
        control="option",
        verdicts=numbered(verdicts),
        layout="classic",
        scene=game.scene() | {"last": ""},
        options=list(map(Option, names, pictures)),
        prompt=message("classic_question.same"),
        ordered=True,
        all_picked=PickVerdict(True, message("classic_question.all_same")),
        turnable=True,
    )


def _compared(game: Game, other: Game, name: Message) -> Message:
    """How to get one position from the other, or why it cannot be done."""
    for symmetry, how in zip(SYMMETRIES, _HOW_TO_TURN, strict=True):
        if turned(game.grid, symmetry) == other.grid:
            return message("classic_question.is_same", board=name, how=message(how))
    for player in Mark:
        for key, cells in _DIFFERENCES.items():
            here, there = ([g.mark_at(c) for c in cells].count(player) for g in (game, other))
            if here != there:
                return message(key, board=name, player=player, here=here, there=there)
    return message("classic_question.other_shape", board=name)


def crossing(fields: Fields) -> Question:
    game = game_of(fields, Game)
    player, scene = game.turn, game.scene()
    found, lines = crossings(game, player), open_lines(game, player)

    def judge(cell: int) -> PickVerdict:
        through = [line for line in lines if cell in line]
        lanes = [(f"lane-{player}", str(line[0]), str(line[2])) for line in through]
        key = _ON_LINES[min(len(through), 2)]
        frame = pointing(scene, {str(cell): "good" if cell in found else "bad"}, *lanes)
        return PickVerdict(cell in found, message(key, player=player, cell=str(cell)), [frame])

    lanes = [(f"lane-{player}", str(line[0]), str(line[2])) for line in lines]
    everything = pointing(scene, {str(cell): "good" for cell in PLACES if cell in found}, *lanes)
    return Question(
        control="cell",
        verdicts=on_each_cell(game, judge),
        layout="classic",
        scene=scene,
        prompt=message("classic_question.crossings", player=player),
        all_picked=PickVerdict(
            True, message("classic_question.all_crossings", player=player), [everything]
        ),
        turnable=True,
    )
