"""Exercises on the conventions of crosswords. `grid` holds a grid in the typed format."""

from collections.abc import Mapping
from typing import Any

from ttt.crossword import Cell, Order, Puzzle, Symmetry, Word, drawing, fold, grid, nouns, parse
from ttt.crossword.grid import ORDER_NAMES, SYMMETRY_NAMES
from ttt.crossword.letters import UNKNOWN
from ttt.drawing import Scene
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.question import Option, PickVerdict, Question, joined, numbered, pointing
from ttt.locale import Message, listed, message, say

MAX_SIDE = 11
"""In a larger grid, the cells would be too small to pick on a phone."""

_CROSSED = (
    "crossword_question.uncrossed",
    "crossword_question.crossed_once",
    "crossword_question.crossed_enough",
)
_FORMS = {
    "noun": "crossword_question.noun",
    "plural": "crossword_question.plural",
    "other_case": "crossword_question.other_case",
    "not_noun": "crossword_question.not_noun",
}


def starts(fields: Fields) -> Question:
    """Pick every cell that gets a number."""
    crossword = _grid(fields)
    scene, numbers = _scene(crossword), crossword.numbers

    def verdict(cell: Cell) -> PickVerdict:
        frame = _toned(scene, {cell: "focus" if cell in numbers else "bad"})
        why = (
            message("crossword_question.starts", cell=str(cell))
            if cell in numbers
            else _no_start(crossword, cell)
        )
        return PickVerdict(cell in numbers, why, [frame], _mix_up(crossword, cell))

    done = _toned(_scene(crossword, numbers=True), dict.fromkeys(numbers, "good"))
    cells = listed(grid.number(numbers, crossword.order))
    success = PickVerdict(True, message("crossword_question.all_starts", cells=cells), [done])
    verdicts = {str(cell): verdict(cell) for cell in crossword.letters}
    return Question(
        control="pick",
        verdicts=verdicts,
        layout="picture",
        scene=scene,
        prompt=message("crossword_question.ask_starts"),
        all_picked=success,
    )


def number(fields: Fields) -> Question:
    """Pick the cell that gets a given number."""
    crossword = _grid(fields)
    scene, numbers = _scene(crossword), crossword.numbers
    wanted = fields.number("number", 1, len(numbers))

    def verdict(cell: Cell) -> PickVerdict:
        if cell not in numbers:
            frames = [_toned(scene, {cell: "bad"})]
            return PickVerdict(False, _no_start(crossword, cell), frames, _mix_up(crossword, cell))
        if numbers[cell] != wanted:
            why = message(
                "crossword_question.other_number",
                cell=str(cell),
                number=numbers[cell],
                wanted=wanted,
            )
            return PickVerdict(False, why, [_toned(scene, {cell: "bad"})])
        frame = _toned(_scene(crossword, numbers=True), {cell: "good"})
        return PickVerdict(
            True, message("crossword_question.that_number", cell=str(cell), number=wanted), [frame]
        )

    prompt = message(
        "crossword_question.ask_number", number=wanted, order=message(ORDER_NAMES[crossword.order])
    )
    verdicts = {str(cell): verdict(cell) for cell in crossword.letters}
    return Question(control="pick", verdicts=verdicts, layout="picture", scene=scene, prompt=prompt)


def crossings(fields: Fields) -> Question:
    """Choose a word that is crossed fewer than twice."""
    crossword = _grid(fields)
    scene = _scene(crossword, picks=dict.fromkeys(crossword.letters, ""), numbers=True)

    def name(word: Word) -> str:
        return str(crossword.name(word)) if UNKNOWN in word.answer else word.answer

    def verdict(word: Word) -> PickVerdict:
        n = len(word.crossings)
        tones = dict.fromkeys(word.cells, "good" if n < 2 else "bad")
        frame = _toned(scene, tones | dict.fromkeys(word.crossings, "focus"))
        key = _CROSSED[min(n, 2)]
        return PickVerdict(
            n < 2, message(key, word=name(word), cells=listed(word.crossings)), [frame]
        )

    options = [Option(name(word)) for word in crossword.words]
    verdicts = numbered([verdict(word) for word in crossword.words])
    return Question(
        control="option",
        verdicts=verdicts,
        layout="picture",
        scene=scene,
        options=options,
        prompt=message("crossword_question.ask_crossings"),
    )


def piece(fields: Fields) -> Question:
    """Pick any cell that is cut off from the largest piece."""
    crossword = _grid(fields)
    scene, (main, *others) = _scene(crossword), crossword.pieces
    if others and len(others[0]) == len(main):
        raise InputError(say("crossword_question.no_main_piece"))
    verdicts = {
        str(cell): PickVerdict(
            False,
            message("crossword_question.joined", cell=str(cell)),
            [_toned(scene, {cell: "bad"})],
        )
        for cell in main
    }
    for cells in others:
        frame = _toned(scene, dict.fromkeys(cells, "good"))
        found = PickVerdict(
            True, message("crossword_question.detached", cells=listed(cells)), [frame]
        )
        verdicts |= dict.fromkeys(map(str, cells), found)
    return Question(
        control="pick",
        verdicts=verdicts,
        layout="picture",
        scene=scene,
        prompt=message("crossword_question.ask_piece"),
    )


def dark(fields: Fields) -> Question:
    """Pick every empty square that is drawn dark."""
    crossword = _grid(fields)
    rows, columns = grid.bounds(crossword.letters)
    empty = [Cell(y, x) for y in rows for x in columns if Cell(y, x) not in crossword.letters]
    picks = {cell: say("crossword_question.empty", cell=str(cell)) for cell in empty}
    scene, enclosed = _scene(crossword, picks=picks, shade=False), crossword.enclosed
    verdicts = {
        str(cell): PickVerdict(
            cell in enclosed,
            message(
                "crossword_question.enclosed" if cell in enclosed else "crossword_question.way_out",
                cell=str(cell),
            ),
            [_toned(scene, {cell: "focus" if cell in enclosed else "bad"})],
        )
        for cell in empty
    }
    done = _toned(_scene(crossword, picks=picks), dict.fromkeys(enclosed, "good"))
    success = PickVerdict(
        True, message("crossword_question.all_enclosed", cells=listed(sorted(enclosed))), [done]
    )
    return Question(
        control="pick",
        verdicts=verdicts,
        layout="picture",
        scene=scene,
        prompt=message("crossword_question.ask_dark"),
        all_picked=success,
    )


def symmetry(fields: Fields) -> Question:
    """Choose a symmetry that the grid has or, with `every`, all of them."""
    crossword = _grid(fields)
    unnamed = dict.fromkeys(crossword.letters, "")
    names = {kind: say(SYMMETRY_NAMES[kind]) for kind in Symmetry}

    def verdict(kind: Symmetry) -> PickVerdict:
        scene = _scene(crossword, picks=unnamed, over=drawing.guide(crossword, kind))
        for cell, twin in grid.twins(crossword.letters.keys(), kind).items():
            if twin not in crossword.letters:
                why = message(
                    "crossword_question.no_twin", kind=names[kind].capitalize(), cell=str(cell)
                )
                return PickVerdict(False, why, [_toned(scene, {cell: "bad"})])
        return PickVerdict(
            True, message("crossword_question.twins", kind=names[kind].capitalize()), [scene]
        )

    every = fields.flag("every")
    kinds = listed(names[kind] for kind in crossword.symmetries)
    return Question(
        control="option",
        verdicts=numbered([verdict(kind) for kind in Symmetry]),
        layout="picture",
        scene=_scene(crossword, picks=unnamed),
        options=[Option(name.capitalize()) for name in names.values()],
        prompt=message(
            "crossword_question.ask_symmetries" if every else "crossword_question.ask_symmetry"
        ),
        all_picked=PickVerdict(True, message("crossword_question.all_twins", kinds=kinds))
        if every
        else None,
    )


def answer(fields: Fields) -> Question:
    """Choose the Russian answer that is not allowed or, with `plural`, is only a variation."""
    plural, fields.has_board = fields.flag("plural"), False
    options, verdicts = [], []
    for entry in fields.tables("words"):
        word, meaning = entry.string("word").upper(), entry.text("meaning", "")
        form = nouns.form(fold(word, "ru"), short_i=False)
        if form == "unknown":
            raise InputError(say("crossword_question.unknown", word=word))
        right = form == "plural" if plural else form in ("not_noun", "other_case")
        options.append(Option(f"{word} ({meaning})" if meaning else word))
        verdicts.append(
            PickVerdict(right, joined(message(_FORMS[form], word=word), entry.text("why", "")))
        )
    prompt = message("crossword_question.ask_plural" if plural else "crossword_question.ask_answer")
    return Question(control="option", verdicts=numbered(verdicts), options=options, prompt=prompt)


def _grid(fields: Fields) -> Puzzle:
    crossword = parse(fields.string("grid"))
    if max(map(len, grid.bounds(crossword.letters))) > MAX_SIDE:
        raise InputError(say("crossword_question.too_large", limit=MAX_SIDE))
    if crossword.order is Order.COORDINATES:
        raise InputError(say("crossword_question.coordinates"))
    return crossword


def _scene(
    crossword: Puzzle, picks: Mapping[Cell, str] | None = None, numbers: bool = False, **style: Any
) -> Scene:
    """The grid with its rows and columns named. Unless told otherwise, any cell can be picked."""
    if picks is None:
        shown, picks = crossword.numbers if numbers else {}, {}
        for cell, letters in crossword.letters.items():
            seen = f"{shown.get(cell, '')}{letters}".strip(UNKNOWN)
            picks[cell] = f"{cell}, {seen}" if seen else str(cell)
    picture = drawing.svg(
        crossword, letters=True, numbers=numbers, rulers=True, picks=picks, **style
    )
    return {"picture": picture}


def _toned(scene: Scene, tones: Mapping[Cell, str]) -> Scene:
    return pointing(scene, {str(cell): tone for cell, tone in tones.items()})


def _no_start(crossword: Puzzle, cell: Cell) -> Message:
    return message(
        "crossword_question.only_crossing"
        if _mix_up(crossword, cell)
        else "crossword_question.no_start",
        cell=str(cell),
    )


def _mix_up(crossword: Puzzle, cell: Cell) -> str:
    crossing = any(cell in word.crossings for word in crossword.words)
    return "crossing-numbered" if crossing and cell not in crossword.numbers else ""
