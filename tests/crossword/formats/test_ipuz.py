import pytest

from ttt import InputError
from ttt.crossword import Cell, check, parse

WORDS = [("CAT", "Pet"), ("RAP", "Music"), ("CAR", "Auto"), ("TOP", "Summit")]
DOWN = [[1, "Auto"], [2, "Summit"]]


def words(puzzle):
    return [(word.answer, puzzle.clue(word)) for word in puzzle.words]


def first_cell(cell):
    return [[cell, 0, 2], [0, "#", 0], [3, 0, 0]]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"version": "http://ipuz.org/v1"},
        {"puzzle": [["1", "0", "2"], ["0", None, "0"], ["3", "0", "0"]]},
        {"puzzle": [[1, ":", 2], [":", "*", ":"], [3, ":", ":"]], "empty": ":", "block": "*"}
        | {"solution": [list("cat"), list("a*o"), list("rap")]},
        {"puzzle": [[0, 0, 0], [0, "#", 0], [0, 0, 0]]},
        {"solution": [[{"value": "C"}, "A", "T"], ["A", None, "O"], list("RAP")]},
        {
            "solution": [
                [{"cell": 1, "value": "C"}, {"Across": "A", "Down": "A"}, "T"],
                list("A#O"),
                list("RAP"),
            ]
        },
        {"clues": {"Across:Rows": ["Pet", "Music"], "down": DOWN}},
        {"clues": {"Across": [{"number": "1", "clue": "Pet"}, ["3", "Music"]], "Down": DOWN}},
    ],
)
def test_every_way_of_writing_ipuz_gives_the_same_puzzle(ipuz, changes):
    for text in (ipuz(**changes), f"\ufeff ipuz({ipuz(**changes)});\n"):
        puzzle = parse(text)
        assert (words(puzzle), check(puzzle), puzzle.left_out) == (WORDS, [], ())


def test_given_letters_and_circles_are_kept(ipuz):
    cell = {"cell": 1, "value": "c", "style": "round"}
    puzzle = parse(ipuz(puzzle=first_cell(cell), styles={"round": {"shapebg": "circle"}}))
    assert puzzle.given == puzzle.circled == {Cell(0, 0)}


def test_an_empty_clue_list_and_a_grid_with_no_across_word_open(ipuz):
    text = ipuz(
        dimensions={"width": 1, "height": 2},
        puzzle=[[1], [0]],
        solution=[["O"], ["X"]],
        clues={"Across": [], "Down": []},
    )
    assert words(parse(text)) == [("OX", "")]


def test_a_file_without_a_solution_has_its_letters_not_checked(ipuz):
    puzzle = parse(ipuz(solution=None))
    assert [(f.convention, f.verdict) for f in check(puzzle)] == [("letters", "not checked")]


def test_zero_is_a_digit_among_digits_and_otherwise_a_gap(ipuz):
    digits = parse(ipuz(solution=[[1, 0, 0], [2, "#", 0], [3, "0", 0]]))
    letters = parse(ipuz(solution=[["C", 0, "T"], list("A#O"), list("RAP")]))
    assert (digits.across[0].answer, letters.across[0].answer) == ("100", "C?T")


def test_a_sharp_s_in_one_cell_is_noticed(ipuz):
    (finding,) = check(parse(ipuz(solution=[list("ßAT"), list("A#O"), list("RAP")])))
    assert str(finding).startswith("Variation (cells): Cell A1 holds several letters (SS)")


def test_a_wrong_number_is_a_fault_and_the_clue_still_finds_its_word(ipuz):
    clues = {"Across": [["1-2", "Pet"], [4, "Music"]], "Down": DOWN}
    puzzle = parse(ipuz(puzzle=[[1, 0, 2], [0, "#", 0], [4, 0, 0]], clues=clues))
    assert words(puzzle) == WORDS
    assert [str(finding) for finding in check(puzzle)] == [
        "Fault (numbering): The numbers follow no reading order. Cell A3 has 4 and should have 3."
        " Look at A3."
    ]


@pytest.mark.parametrize(
    ("squares", "order", "answer"),
    [
        ([[1, 0, 3], [0, "#", 0], [2, 0, 0]], "columns", "CAT"),
        ([[2, 0, 1], [0, "#", 0], [0, 0, 3]], "right-to-left", "TAC"),
        ([[2, 0, 1], [0, "#", 0], [3, 0, 0]], "rows", "CAT"),
    ],
)
def test_numbers_in_another_reading_order_are_a_variation(ipuz, squares, order, answer):
    puzzle = parse(ipuz(puzzle=squares))
    assert (puzzle.order, puzzle.across[0].answer) == (order, answer)
    assert [f.verdict for f in check(puzzle) if f.convention == "numbering"] == ["variation"]


def test_what_cannot_be_represented_is_named(ipuz):
    text = ipuz(
        puzzle=first_cell({"cell": 1, "style": {"color": "FF0000"}}),
        solution=[[["C", "B"], "A", "T"], list("A#O"), list("RAP")],
        clues={
            "Across": [{"number": 1, "clue": "<i>Tom</i> &amp; <img src=x>", "image": "cat.png"}],
            "Diagonal": [[1, "Slanted"]],
        },
        zones=[{}],
    )
    assert words(parse(text))[0] == ("CAT", "Tom & [picture]")
    assert parse(text).left_out == (
        "alternative letters in a cell (the first is used)",
        "style.color",
        "bold, italic and other emphasis",
        "pictures in the text",
        "clues.image",
        "clues.Diagonal",
        "zones",
    )


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"version": "http://ipuz.org/v3"}, "version 3 of its format"),
        ({"kind": ["http://ipuz.org/sudoku#1"]}, "not a crossword"),
        ({"dimensions": {"width": 10**9, "height": 3}}, "the limit is 100×100"),
        ({"dimensions": {"width": 4, "height": 3}}, "“puzzle” is not 4×3"),
        ({"dimensions": {"width": -3, "height": 3}}, "“dimensions” is missing or"),
        ({"clues": {"Across": [[1, ["Pet"]]]}}, "“clues.Across, 1” is missing or"),
        ({"puzzle": first_cell("#")}, "Cell A1 has a letter"),
        ({"puzzle": first_cell({"cell": 1, "style": {"barred": "R"}})}, "Cell A1 has a bar"),
    ],
)
def test_bad_ipuz_is_refused_with_its_cause_and_place(ipuz, changes, complaint):
    with pytest.raises(InputError, match=complaint):
        parse(ipuz(**changes))


def test_broken_or_bottomless_json_is_refused():
    with pytest.raises(InputError, match="line 2, column 6"):
        parse('ipuz({\n"a": }')
    with pytest.raises(InputError, match="nested too deeply"):
        parse('{"a":' + "[" * 500_000)


@pytest.mark.parametrize(
    "across",
    [
        [{"numbers": [1, 3], "clue": "Feline music"}],
        [
            {
                "number": 1,
                "clue": "Feline music",
                "continued": [{"direction": "Across", "number": 3}],
            }
        ],
        [{"numbers": [1, 3], "clue": "Feline music"}, [3, ""]],
        [{"numbers": [1, 3], "clue": "Feline music"}, [3, "See 1 across"]],
    ],
)
def test_a_linked_clue_covers_all_its_words(ipuz, across):
    puzzle = parse(ipuz(clues={"Across": across, "Down": DOWN}))
    assert words(puzzle)[:2] == [("CAT", "Feline music"), ("RAP", "See 1 across")]
    assert (check(puzzle), puzzle.left_out) == ([], ())


def test_a_clue_may_go_on_in_the_other_direction(ipuz):
    linked = {"number": 1, "clue": "Both", "continued": [{"direction": "Down", "number": 2}]}
    puzzle = parse(ipuz(clues={"Across": [linked, [3, "Music"]], "Down": DOWN[:1]}))
    assert (words(puzzle)[3], check(puzzle)) == (("TOP", "See 1 across"), [])


@pytest.mark.parametrize(
    ("clue", "text"),
    [
        ({"clue": "3<sup>2</sup> lives, CO<sub>2</sub>"}, "3² lives, CO₂"),
        ({"clue": "2<sup>x+1</sup>, the 1<sup>st</sup>"}, "2^(x+1), the 1st"),
        ({"clue": '<p><span style="x">Purrs</span></p><p>loudly</p>'}, "Purrs loudly"),
        ({"clue": '<img src="a.png" alt="A tail">'}, "[A tail]"),
        ({"clue": "a<b and b>c, &lt;i&gt;, <script>"}, "a<b and b>c, <i>, <script>"),
        ({"clue": "Pet", "enumeration": "1,2"}, "Pet (1,2)"),
        ({"clue": "Pet (3)", "enumeration": 3}, "Pet (3)"),
    ],
)
def test_a_clue_keeps_its_meaning_as_plain_text(ipuz, clue, text):
    assert words(parse(ipuz(clues={"Across": [clue]})))[0] == ("CAT", text)
