"""Exercises on the conventions of crosswords. `grid` holds a grid in the typed format."""

from collections.abc import Mapping
from typing import Any

from ttt import crossword
from ttt.crossword import Cell, Order, Puzzle, Symmetry, Word, drawing, grid, nouns
from ttt.crossword.letters import UNKNOWN
from ttt.drawing import Scene
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.question import Option, Question, Verdict, joined, numbered, pointing
from ttt.locale import Argument, Message, listed, message, say

MAX_SIDE = 11
"""Any wider, and a phone's cells are too small to pick."""


def starts(fields: Fields) -> Question:
    """Pick every cell that gets a number."""
    puzzle = _grid(fields)
    scene, numbers = _scene(puzzle), puzzle.numbers

    def verdict(cell: Cell) -> Verdict:
        frame = _toned(scene, {cell: "focus" if cell in numbers else "bad"})
        why = _why("starts", cell=str(cell)) if cell in numbers else _no_start(puzzle, cell)
        return Verdict(cell in numbers, why, [frame], _mix_up(puzzle, cell))

    done = _toned(_scene(puzzle, numbers=True), dict.fromkeys(numbers, "good"))
    cells = listed(grid.number(numbers, puzzle.order))
    success = Verdict(True, _why("all_starts", cells=cells), [done])
    verdicts = {str(cell): verdict(cell) for cell in puzzle.letters}
    return Question("pick", verdicts, "picture", scene, (), _why("ask_starts"), "", success)


def number(fields: Fields) -> Question:
    """Pick the cell that gets a given number."""
    puzzle = _grid(fields)
    scene, numbers = _scene(puzzle), puzzle.numbers
    wanted = fields.number("number", 1, len(numbers))

    def verdict(cell: Cell) -> Verdict:
        if cell not in numbers:
            frames = [_toned(scene, {cell: "bad"})]
            return Verdict(False, _no_start(puzzle, cell), frames, _mix_up(puzzle, cell))
        if numbers[cell] != wanted:
            why = _why("other_number", cell=str(cell), number=numbers[cell], wanted=wanted)
            return Verdict(False, why, [_toned(scene, {cell: "bad"})])
        frame = _toned(_scene(puzzle, numbers=True), {cell: "good"})
        return Verdict(True, _why("that_number", cell=str(cell), number=wanted), [frame])

    prompt = _why("ask_number", number=wanted, order=message(f"crossword.order_{puzzle.order}"))
    verdicts = {str(cell): verdict(cell) for cell in puzzle.letters}
    return Question("pick", verdicts, "picture", scene, prompt=prompt)


def crossings(fields: Fields) -> Question:
    """Choose a word that is crossed fewer than twice."""
    puzzle = _grid(fields)
    scene = _scene(puzzle, picks=dict.fromkeys(puzzle.letters, ""), numbers=True)

    def name(word: Word) -> str:
        return str(puzzle.name(word)) if UNKNOWN in word.answer else word.answer

    def verdict(word: Word) -> Verdict:
        n = len(word.crossings)
        tones = dict.fromkeys(word.cells, "good" if n < 2 else "bad")
        frame = _toned(scene, tones | dict.fromkeys(word.crossings, "focus"))
        key = ("uncrossed", "crossed_once", "crossed_enough")[min(n, 2)]
        return Verdict(n < 2, _why(key, word=name(word), cells=listed(word.crossings)), [frame])

    options = [Option(name(word)) for word in puzzle.words]
    verdicts = numbered([verdict(word) for word in puzzle.words])
    return Question("option", verdicts, "picture", scene, options, _why("ask_crossings"))


def piece(fields: Fields) -> Question:
    """Pick any cell that is cut off from the largest piece."""
    puzzle = _grid(fields)
    scene, (main, *others) = _scene(puzzle), puzzle.pieces
    if others and len(others[0]) == len(main):
        raise InputError(str(_why("no_main_piece")))
    verdicts = {
        str(cell): Verdict(False, _why("joined", cell=str(cell)), [_toned(scene, {cell: "bad"})])
        for cell in main
    }
    for cells in others:
        frame = _toned(scene, dict.fromkeys(cells, "good"))
        found = Verdict(True, _why("detached", cells=listed(cells)), [frame])
        verdicts |= dict.fromkeys(map(str, cells), found)
    return Question("pick", verdicts, "picture", scene, prompt=_why("ask_piece"))


def dark(fields: Fields) -> Question:
    """Pick every empty square that is drawn dark."""
    puzzle = _grid(fields)
    rows, columns = grid.bounds(puzzle.letters)
    empty = [Cell(y, x) for y in rows for x in columns if Cell(y, x) not in puzzle.letters]
    picks = {cell: say("grid_exercise.empty", cell=str(cell)) for cell in empty}
    scene, enclosed = _scene(puzzle, picks=picks, shade=False), puzzle.enclosed
    verdicts = {
        str(cell): Verdict(
            cell in enclosed,
            _why("enclosed" if cell in enclosed else "way_out", cell=str(cell)),
            [_toned(scene, {cell: "focus" if cell in enclosed else "bad"})],
        )
        for cell in empty
    }
    done = _toned(_scene(puzzle, picks=picks), dict.fromkeys(enclosed, "good"))
    success = Verdict(True, _why("all_enclosed", cells=listed(sorted(enclosed))), [done])
    return Question("pick", verdicts, "picture", scene, (), _why("ask_dark"), "", success)


def symmetry(fields: Fields) -> Question:
    """Choose a symmetry that the grid has or, with `every`, all of them."""
    puzzle = _grid(fields)
    unnamed = dict.fromkeys(puzzle.letters, "")
    names = {kind: say(f"symmetry.{kind}") for kind in Symmetry}

    def verdict(kind: Symmetry) -> Verdict:
        scene = _scene(puzzle, picks=unnamed, over=drawing.guide(puzzle, kind))
        for cell, twin in grid.twins(puzzle.letters.keys(), kind).items():
            if twin not in puzzle.letters:
                why = _why("no_twin", kind=names[kind].capitalize(), cell=str(cell))
                return Verdict(False, why, [_toned(scene, {cell: "bad"})])
        return Verdict(True, _why("twins", kind=names[kind].capitalize()), [scene])

    every = fields.flag("every")
    kinds = listed(names[kind] for kind in puzzle.symmetries)
    return Question(
        "option",
        numbered([verdict(kind) for kind in Symmetry]),
        "picture",
        _scene(puzzle, picks=unnamed),
        [Option(name.capitalize()) for name in names.values()],
        _why("ask_symmetries" if every else "ask_symmetry"),
        all_picked=Verdict(True, _why("all_twins", kinds=kinds)) if every else None,
    )


def answer(fields: Fields) -> Question:
    """Choose the Russian answer that is not allowed or, with `plural`, is only a variation."""
    plural = fields.flag("plural")
    options, verdicts = [], []
    for entry in fields.tables("words"):
        word, meaning = entry.string("word").upper(), entry.text("meaning", "")
        form = nouns.form(crossword.fold(word, "ru"), short_i=False)
        if form == "unknown":
            raise InputError(str(_why("unknown", word=word)))
        right = form == "plural" if plural else form in ("not_noun", "other_case")
        options.append(Option(f"{word} ({meaning})" if meaning else word))
        verdicts.append(Verdict(right, joined(_why(form, word=word), entry.text("why", ""))))
    prompt = _why("ask_plural" if plural else "ask_answer")
    return Question("option", numbered(verdicts), options=options, prompt=prompt)


def _grid(fields: Fields) -> Puzzle:
    puzzle = crossword.parse(fields.string("grid"))
    if max(map(len, grid.bounds(puzzle.letters))) > MAX_SIDE:
        raise InputError(str(_why("too_large", limit=MAX_SIDE)))
    if puzzle.order is Order.COORDINATES:
        raise InputError(str(_why("coordinates")))
    return puzzle


def _scene(
    puzzle: Puzzle, picks: Mapping[Cell, str] | None = None, numbers: bool = False, **style: Any
) -> Scene:
    """The grid with its rows and columns named. Unless told otherwise, any cell can be picked."""
    if picks is None:
        shown, picks = puzzle.numbers if numbers else {}, {}
        for cell, letters in puzzle.letters.items():
            seen = f"{shown.get(cell, '')}{letters}".strip(UNKNOWN)
            picks[cell] = f"{cell}, {seen}" if seen else str(cell)
    picture = drawing.svg(puzzle, letters=True, numbers=numbers, rulers=True, picks=picks, **style)
    return {"picture": picture}


def _toned(scene: Scene, tones: Mapping[Cell, str]) -> Scene:
    return pointing(scene, {str(cell): tone for cell, tone in tones.items()})


def _no_start(puzzle: Puzzle, cell: Cell) -> Message:
    return _why("only_crossing" if _mix_up(puzzle, cell) else "no_start", cell=str(cell))


def _mix_up(puzzle: Puzzle, cell: Cell) -> str:
    crossing = any(cell in word.crossings for word in puzzle.words)
    return "crossing-numbered" if crossing and cell not in puzzle.numbers else ""


def _why(key: str, /, **arguments: Argument) -> Message:
    return message(f"grid_exercise.{key}", **arguments)
