import pytest

from ttt.crossword import check, parse, sample
from ttt.locale import using_language

GRID = "CAT\nA.O\nRAP\n"
CLUES = "Across\n1. Pet\n3. Music\nDown\n1. Auto\n2. Summit\n"


def found(text, convention=None, **options):
    findings = check(parse(text, **options))
    return [str(f) for f in findings if convention in (None, f.convention)]


def test_a_classic_puzzle_has_no_findings():
    assert found(GRID + CLUES) == []


def test_a_missing_clue_names_its_word():
    assert found(GRID + CLUES.replace("3. Music", "3.")) == [
        "Fault (clues): 3 across (RAP) has no clue."
    ]


@pytest.mark.parametrize("number", [2, 7])
def test_a_clue_for_no_word_or_a_second_clue_is_spare(number):
    assert found(f"{GRID}{CLUES}{number}. Extra") == [
        f"Fault (clues): The clue for {number} down is spare: there is no such word, or it has a"
        " clue already. It reads “Extra”."
    ]


@pytest.mark.parametrize("clue", ["[fish]", "🐈"])
def test_a_picture_clue_is_a_variation(clue):
    assert found(GRID + CLUES.replace("Pet", clue)) == [
        "Variation (clues): 1 across (CAT) has a picture for its clue."
    ]


def test_numbers_as_answers_are_variations():
    assert [(f.convention, f.verdict) for f in check(sample("numbers"))] == [
        ("clues", "variation")
    ] * 4


def test_several_letters_in_a_cell_are_a_variation():
    assert found("[SC]AT\nA.O\nRAP\n" + CLUES) == [
        "Variation (cells): Cell A1 holds several letters (SC), so the puzzle is not classic."
    ]


def test_a_grid_without_a_word_is_a_fault():
    assert [(f.convention, f.verdict) for f in check(parse("A"))] == [("cells", "fault")]


def test_each_piece_but_the_largest_is_detached():
    assert found("CAT.O\nA.O.X\nRAP..\n...A.", "connected") == [
        "Fault (connected): The piece in E1 and E2 is not joined to the rest of the grid.",
        "Fault (connected): The piece in D4 is not joined to the rest of the grid.",
    ]


def test_a_word_crossed_fewer_than_twice_is_a_fault():
    assert found("CAT.O\nA.O.X\nR.P..", "crossings") == [
        "Fault (crossings): 1 down (CAR) is crossed only once. It needs two crossings.",
        "Fault (crossings): 2 down (TOP) is crossed only once. It needs two crossings.",
        "Fault (crossings): 3 down (OX) is not crossed at all. It needs two crossings.",
    ]


def test_clues_counted_one_two_have_wrong_numbers():
    assert found(GRID + CLUES.replace("3.", "2.")) == [
        "Fault (numbering): Across: the clues are numbered 1, 2, but the words are 1, 3."
    ]


def test_coordinates_are_a_variation():
    assert found(GRID + "Across\nA1. Pet\na3. Music\nDown\nA1. Auto\nC1. Summit") == [
        "Variation (numbering): The words are numbered another way: by column letter and row"
        " number."
    ]


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        *((noun, None) for noun in ["стол", "ёлка", "елка", "чайка", "печь", "пальто", "ничья"]),
        *((noun, None) for noun in ["ножницы", "родители", "деньги", "столовая"]),
        *((plural, "variation") for plural in ["валенки", "сапоги", "дети"]),
        *((other, "fault") for other in ["стола", "кошкой", "бежать", "синий", "быстро"]),
        *((unknown, "not checked") for unknown in ["куздра", "чаика"]),
    ],
)
def test_a_russian_answer_is_a_noun_in_the_nominative_singular(answer, verdict):
    verdicts = [f.verdict for f in check(parse(answer)) if f.convention == "words"]
    assert verdicts == ([verdict] if verdict else [])


@pytest.mark.parametrize("answer", ["running", "їжаки"])
def test_other_languages_may_use_any_word(answer):
    assert found(answer, "words") == []


def test_short_i_as_i_is_a_variation_and_the_dictionary_allows_for_it():
    assert parse("чайка", short_i=True).across[0].answer == "ЧАИКА"
    assert found("Буквы: Й=И\nчайка", "words") == []
    assert found("чайка", "letters", short_i=True) == [
        "Variation (letters): Й counts as И. That is easier for the setter, and makes a worse"
        " puzzle."
    ]


def test_a_latin_twin_in_a_russian_word_is_a_fault():
    with using_language("ru"):
        assert found("\N{LATIN CAPITAL LETTER C}ЛОН", "letters") == [
            "Ошибка (буквы): В клетке A1 латинская буква C среди кириллицы."
        ]


def test_a_sign_is_not_a_letter():
    assert found("A[&]B", "letters") == [
        "Fault (letters): Cell B1 holds “&”, which is neither a letter nor a digit."
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("name", "varied"),
    [
        ("course", set()),
        ("first", set()),
        ("letters", set()),
        ("pictures", {"clues"}),
        ("numbers", {"clues"}),
        ("several", {"cells"}),
    ],
)
def test_the_courses_puzzles_vary_only_what_they_set_out_to_show(language, name, varied):
    with using_language(language):
        findings = check(sample(name))
    assert {(f.convention, f.verdict) for f in findings} == {(c, "variation") for c in varied}


@pytest.mark.parametrize(
    ("language", "terms"),
    [
        ("en", {"CELL", "CENTRE", "CLOSED", "CLUE", "RULE", "ACROSS"}),
        ("ru", {"БЛОК", "ТАБЛО", "ЦЕНТР", "СЕТКА", "ПОЛЕ"}),
    ],
)
def test_the_last_puzzle_is_symmetric_and_uses_the_courses_terms(language, terms):
    with using_language(language):
        puzzle = sample("course")
    assert terms <= {word.answer for word in puzzle.words}
    assert puzzle.symmetries == ("half-turn",)
