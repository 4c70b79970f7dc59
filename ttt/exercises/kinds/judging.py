"""Referee moves: is this one legal, and which is the first that is not."""

from ttt.drawing import Scene, places_in
from ttt.errors import InputError
from ttt.exercises.fields import MAX_ITEMS, Fields
from ttt.exercises.kinds.positions import game_of, refused, sent_arrow, unlit, whose_turn, why_legal
from ttt.exercises.question import Option, Question, Verdict, joined, numbered, pointing
from ttt.geometry import OPPONENT
from ttt.locale import message, say
from ttt.ultimate import Game, Move
from ttt.ultimate.notation import MOVES

_OBJECTIONS = {2: "wrong_block", 4: "closed_block", 5: "game_over", None: "cell_taken"}


def judge_move(fields: Fields) -> Question:
    """Say whether a move is legal. Where it breaks two rules, either is right."""
    game, move = game_of(fields), Move(fields.place("move", MOVES))
    scene = _undecided(game)
    broken = dict(game.objections(move))
    if broken:
        truth = refused(game, move, unlit(game))
        verdicts = [Verdict(False, truth.why, truth.frames, truth.confusion)]
    else:
        frames = [pointing(game.scene(), {move: "good"}, *sent_arrow(game))]
        truth = Verdict(True, why_legal(game, move), frames)
        verdicts = [truth]
    for rule, name in _OBJECTIONS.items():
        denial = message(f"verdict.not_{name}", move=move, block=move.block)
        why = broken.get(rule) or joined(denial, truth.why)
        verdicts.append(Verdict(rule in broken, why, truth.frames))
    return Question(
        "option",
        numbered(verdicts),
        "ultimate",
        scene | {"tones": {move: "focus"}},
        [Option(message(f"ask.{name}")) for name in ("is_legal", *_OBJECTIONS.values())],
        message("ask.judge_move", player=game.turn, move=move),
        whose_turn(game),
        turnable=True,
    )


def first_illegal(fields: Fields) -> Question:
    """Find the first illegal move among `moves`, which follow the position in `record`."""
    game = start = game_of(fields)
    moves = [Move(fields.turned(name)) for name in places_in(fields.string("moves"), "ultimate")]
    if len(moves) > MAX_ITEMS:
        raise InputError(say("author.too_many_moves", limit=MAX_ITEMS))
    players = [OPPONENT[start.turn] if index % 2 else start.turn for index in range(len(moves))]

    verdicts: list[Verdict] = []
    for move in moves:
        if game.objections(move):
            fault = refused(game, move, unlit(game))
            verdicts.append(Verdict(True, fault.why, fault.frames))
            break
        frame = pointing(game.play(move).scene() | {"open": []}, {move: "good"}, *sent_arrow(game))
        verdicts.append(Verdict(False, why_legal(game, move), [frame]))
        game = game.play(move)
    verdicts += [
        Verdict(False, message("verdict.earlier", move=move)) for move in moves[len(verdicts) :]
    ]

    before = message("ask.moves_after", move=start.moves[-1]) if start.moves else ""
    scene, notes = _undecided(start), dict[str, str]()
    for number, (move, player) in enumerate(zip(moves, players, strict=True), start=1):
        scene["marks"].setdefault(move, player)
        notes[move] = f"{notes[move]},{number}" if move in notes else str(number)
    options = [
        Option(message("ask.listed_move", number=number, player=player, move=move))
        for number, (move, player) in enumerate(zip(moves, players, strict=True), start=1)
    ]
    return Question(
        "option",
        numbered(verdicts),
        "ultimate",
        scene | {"notes": notes},
        options,
        message("ask.first_illegal"),
        joined(before, message("ask.numbered_moves")),
        turnable=True,
    )


def _undecided(game: Game) -> Scene:
    """The position with nothing to show whether the game is over."""
    strokes = [stroke for stroke in game.scene()["strokes"] if stroke[1] in MOVES]
    return unlit(game) | {"strokes": strokes, "turn": ""}
