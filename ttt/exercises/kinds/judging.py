"""Referee moves: is this one legal, and which is the first that is not."""

from ttt.drawing import Scene, places_in
from ttt.errors import InputError
from ttt.exercises.fields import MAX_ITEMS, Fields
from ttt.exercises.kinds.games import game_of
from ttt.exercises.kinds.positions import refused, sent_arrow, unlit, whose_turn, why_legal
from ttt.exercises.question import Option, PickVerdict, Question, joined, numbered, pointing
from ttt.geometry import OPPONENT
from ttt.locale import Message, message, say
from ttt.ultimate import Game, Move
from ttt.ultimate.notation import MOVES

_OBJECTIONS = {
    2: "question.wrong_block",
    4: "question.closed_block",
    5: "question.game_over",
    None: "question.cell_taken",
}
_DENIALS = {
    2: "verdict.not_wrong_block",
    4: "verdict.not_closed_block",
    5: "verdict.not_game_over",
    None: "verdict.not_cell_taken",
}


def judge_move(fields: Fields) -> Question:
    """Say whether a move is legal. Where it breaks two rules, either is right."""
    game, move = game_of(fields, Game, may_be_over=True), Move(fields.place("move", MOVES))
    last_rule = fields.number("up_to_rule", 2, 5, 5)
    broken = dict(game.objections(move))
    if broken:
        refusal = refused(game, move, unlit(game))
        frames, why = refusal.frames, message("verdict.not_legal", move=move)
        legal = PickVerdict(False, why, confusion=refusal.confusion, routine=True)
    else:
        frames = [pointing(game.scene(), {move: "good"}, *sent_arrow(game))]
        legal = PickVerdict(True, why_legal(game, move), frames)
    verdicts, options = {"1": legal}, [Option(message("question.is_legal"))]
    # An option keeps its token when another is left out, since stored answers refer to it.
    for number, (rule, key) in enumerate(_OBJECTIONS.items(), start=2):
        if rule is None or rule <= last_rule:
            options.append(Option(message(key)))
            verdicts[str(number)] = (
                PickVerdict(True, broken[rule], frames)
                if rule in broken
                else PickVerdict(False, _denial(game, move, rule), routine=bool(broken))
            )
    return Question(
        control="option",
        verdicts=verdicts,
        layout="ultimate",
        scene=_undecided(game) | {"tones": {move: "focus"}},
        options=options,
        prompt=message("question.judge_move", player=game.turn, move=move),
        note=whose_turn(game),
        turnable=True,
    )


def _denial(game: Game, move: Move, rule: int | None) -> Message:
    """Why the move does not break this rule. It does not give away whether it breaks another."""
    if rule == 2 and game.forced_block:
        return message("verdict.in_sent_block", move=move, player=game.turn, block=move.block)
    if rule == 2 and not game.result:
        return message("verdict.nowhere_sent", player=game.turn)
    if rule == 4 and not game.owner(move.block):
        return message("verdict.block_still_open", block=move.block)
    if rule is None and not game.mark_at(move):
        return message("verdict.cell_is_empty", move=move)
    return message(_DENIALS[rule])


def first_illegal(fields: Fields) -> Question:
    """Find the first illegal move among `moves`, which follow the position in `record`."""
    game = start = game_of(fields, Game, may_be_over=True)
    moves = [Move(fields.turned(name)) for name in places_in(fields.string("moves"), "ultimate")]
    if len(moves) > MAX_ITEMS:
        raise InputError(say("exercise_error.too_many_moves", limit=MAX_ITEMS))
    players = [OPPONENT[start.turn] if index % 2 else start.turn for index in range(len(moves))]

    scene, notes = _undecided(start), dict[str, str]()
    for number, (move, player) in enumerate(zip(moves, players, strict=True), start=1):
        scene["marks"].setdefault(move, player)
        notes[move] = f"{notes[move]},{number}" if move in notes else str(number)

    verdicts: list[PickVerdict] = []
    for move in moves:
        if game.objections(move):
            fault = refused(game, move, unlit(game))
            verdicts.append(PickVerdict(True, fault.why, fault.frames))
            break
        # The learner must go on looking, so the later moves stay on the board.
        frame = pointing(scene | {"notes": notes}, {move: "good"}, *sent_arrow(game))
        verdicts.append(PickVerdict(False, why_legal(game, move), [frame]))
        game = game.play(move)
    verdicts += [
        PickVerdict(False, message("verdict.earlier", move=move)) for move in moves[len(verdicts) :]
    ]

    before = message("question.moves_after", move=start.moves[-1]) if start.moves else ""
    options = [
        Option(message("question.listed_move", number=number, player=player, move=move))
        for number, (move, player) in enumerate(zip(moves, players, strict=True), start=1)
    ]
    return Question(
        control="option",
        verdicts=numbered(verdicts),
        layout="ultimate",
        scene=scene | {"notes": notes},
        options=options,
        prompt=message("question.first_illegal"),
        ordered=True,
        note=joined(before, message("question.numbered_moves")),
        turnable=True,
    )


def _undecided(game: Game) -> Scene:
    """The position with nothing to show whether the game is over."""
    strokes = [stroke for stroke in game.scene()["strokes"] if stroke[1] in MOVES]
    return unlit(game) | {"strokes": strokes, "turn": ""}
