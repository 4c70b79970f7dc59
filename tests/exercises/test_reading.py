import random
from pathlib import Path

import pytest

from ttt import InputError, exercises
from ttt.exercises import Exercise
from ttt.exercises.marking import right_answers
from ttt.exercises.reading import contents
from ttt.geometry import SYMMETRIES
from ttt.locale import using_language

SAMPLE = Path(__file__).parents[1] / "formats" / "exercises-1.toml"
TEXT = SAMPLE.read_text("utf-8")
QUARTER_TURN = SYMMETRIES[1]


@pytest.fixture
def load(tmp_path):
    def load_text(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return exercises.load(tmp_path / "mine.toml")

    return load_text


def test_a_file_of_version_1_opens_with_its_answers_computed():
    answers = {e.id: right_answers(e.task) for e in exercises.load(SAMPLE)}
    assert answers == {"7b-corner": [["G"]], "7b-send": [["E9"]]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
def test_a_file_reads_the_same_however_it_was_saved(load, encoding):
    text = TEXT.replace("It is cell", "Это клетка").replace("\n", "\r\n").replace("kind", "Kind")
    assert load(text, encoding)[0].task["hints"][1] == "Это клетка 7."


def test_no_break_spaces_and_a_quoted_version_do_no_harm(load):
    text = TEXT.replace("version = 1", 'version = "1"').replace(" = ", "\xa0=\xa0")
    assert [e.task for e in load(text)] == [e.task for e in exercises.load(SAMPLE)]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("E3 C5", "E3 D5", r"exercise 2: “7b-send”: Move 2 \(“D5”.*Rule 2"),
        ('target = "I"', 'target = "C"', "exercise 2: “7b-send”: it cannot be solved"),
        ('target = "I"', 'target = "Z"', "exercise 2: .*no cell or block “Z”"),
        ('target = "I"', "", "exercise 2: .*“target” is missing"),
        ("hints", "hnits", "exercise 1: .*no field “hnits”.*hints"),
        ("where-sent", "where", "exercise 1: .*“kind” cannot be “where”.*where-sent"),
        ('"E3 C7"', "37", "exercise 1: .*“record” must be text"),
        ("7b-send", "7b-corner", "exercise 2: the id “7b-corner” is used twice"),
        ("7b-send", "<b>", "exercise 2: the id “<b>” must be"),
        ('"E3 C7"', "“E3 C7”", "not valid TOML.*line 7"),
        ("version = 1", "version = 2", "version 1 only"),
        ("version = 1", 'id = "lost"', "“id” is outside any exercise"),
        ("version = 1", "deep = " + "[" * 5000, "nested too deeply"),
        ("version = 1", "#" * 600_000, "larger than the limit of 500 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_refused_with_the_place_and_the_cause(load, old, new, complaint):
    with pytest.raises(InputError, match=f"mine.toml.*{complaint}"):
        load(TEXT.replace(old, new))


def test_an_exercise_that_cannot_be_failed_is_refused():
    with pytest.raises(InputError, match="cannot be failed"):
        Exercise(id="any", kind="move", goal="legal", record="")


def test_a_mangled_file_ends_in_exercises_or_a_clear_error(load):
    dice, refused = random.Random(1), 0
    pieces = [
        *'"[]{}=,.\n#\\',
        "true",
        "[[exercise]]",
        "9" * 30,
        "options = [{}]",
        "self = 1",
        "{E}",
    ]
    for _ in range(300):
        start = dice.randrange(len(TEXT))
        text = TEXT[:start] + dice.choice(pieces) + TEXT[start + dice.randrange(6) :]
        try:
            assert load(text)
        except InputError as error:
            assert "mine.toml" in str(error)
            refused += 1
    assert 0 < refused < 300


def test_places_in_braces_turn_with_the_board():
    exercise = Exercise(id="a", kind="where-sent", record="E3", hints=["Rule 2: {E3}, {3}, {C}."])
    turned = exercise.turned(QUARTER_TURN)
    assert turned.task["hints"] == ["Rule 2: E9, 9, I."]
    assert right_answers(turned.task) == [["I"]]
    assert right_answers(turned.turned(QUARTER_TURN).task) == [["G"]]


def test_a_prompt_that_the_kind_words_itself_turns_with_the_board():
    exercise = Exercise(id="a", kind="move", goal="send", record="E3", target="A")
    assert exercise.turned(QUARTER_TURN).task["prompt"] == "Play for O, and send X to block C."


@pytest.mark.parametrize(
    ("code", "hint"),
    [("en", "Look at E3."), ("en", "It is top right."), ("en", "Not A."), ("ru", "Она вверху.")],
)
def test_an_exercise_whose_words_would_not_follow_is_not_turned(code, hint):
    with using_language(code):
        exercise = Exercise(id="a", kind="where-sent", record="E3", hints=hint)
    assert exercise.turned(QUARTER_TURN) is exercise


def test_ids_are_unique_across_the_bank():
    ids = [name for name, _, _ in contents()]
    assert len(ids) == len(set(ids))
    assert ids == [exercise.id for exercise in exercises.bank()]


def test_a_wrong_chapter_name_lists_the_right_ones():
    with pytest.raises(InputError, match=r"“rulez”.*rules"):
        exercises.bank("rulez")
