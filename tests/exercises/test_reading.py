import random

import pytest

from tests.paths import FORMATS
from ttt import InputError, exercises
from ttt.exercises import Exercise, solving
from ttt.exercises.marking import right_answers
from ttt.exercises.reading import contents
from ttt.geometry import SYMMETRIES
from ttt.locale import using_language

SAMPLE = FORMATS / "exercises-1.toml"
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


def test_no_break_spaces_a_quoted_version_and_a_fence_do_no_harm(load):
    text = TEXT.replace("version = 1", 'version = "1"').replace(" = ", "\xa0=\xa0")
    assert [e.task for e in load(f"```toml\n{text}```\n")] == [
        e.task for e in exercises.load(SAMPLE)
    ]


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
        ("version = 1", "a" + ".a" * 20_000 + " = 1", "line 1: a name has too many parts"),
        ("version = 1", "[a" + ' . "a"' * 20_000 + "]", "line 1: a name has too many parts"),
        ("kind =", 'ID = "x"\nkind =', "exercise 1: the field “id” is given twice"),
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
    for _ in range(150):
        start = dice.randrange(len(TEXT))
        text = TEXT[:start] + dice.choice(pieces) + TEXT[start + dice.randrange(6) :]
        try:
            assert load(text)
        except InputError as error:
            assert "mine.toml" in str(error)
            refused += 1
    assert 0 < refused < 150


def test_places_in_braces_turn_with_the_board():
    exercise = Exercise(id="a", kind="where-sent", record="E3", hints=["Rule 2: {E3}, {3}, {C}."])
    turned = exercise.turned(QUARTER_TURN)
    assert turned.task["hints"] == ["Rule 2: E9, 9, I."]
    assert right_answers(turned.task) == [["I"]]
    assert right_answers(turned.turned(QUARTER_TURN).task) == [["G"]]


def test_a_prompt_that_the_kind_words_itself_turns_with_the_board():
    exercise = Exercise(id="a", kind="move", goal="send", record="E3", target="A")
    assert exercise.turned(QUARTER_TURN).task["prompt"].endswith("that sends X to block C.")


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("en", "It is the block by the window."),
        ("en", "X played e3."),
        ("en", "X played e3, which points at {C}."),
        ("en", "{C} is the rightmost block."),
        ("en", "{C} is top right."),
        ("en", "{C}, not A."),
        ("ru", "{C} вверху."),
        ("ru", "Ход Е3 ведёт в {C}."),
    ],
)
def test_an_authors_words_are_not_turned_unless_all_their_places_ask_for_it(code, hint):
    with using_language(code):
        exercise = Exercise(id="a", kind="where-sent", record="E3", hints=hint)
    assert exercise.turned(QUARTER_TURN) is exercise


@pytest.mark.parametrize(
    ("fields", "answer"),
    [({}, "I"), ({"turn": False}, "C"), ({"turn": True, "prompt": "Which is right?"}, "I")],
)
def test_an_author_may_say_whether_an_exercise_turns(fields, answer):
    exercise = Exercise(id="a", kind="where-sent", record="E3", **fields)
    assert right_answers(exercise.turned(QUARTER_TURN).task) == [[answer]]


def test_with_no_board_braces_are_only_braces():
    options = [{"text": "{1}", "right": True, "why": "So."}, {"text": "{A}", "why": "No."}]
    task = Exercise(id="a", kind="choice", prompt="Is {1} empty? {0}", options=options).task
    assert task["prompt"] == "Is {1} empty? {0}"
    assert [option["text"] for option in task["options"]] == ["{1}", "{A}"]


def test_one_option_cannot_be_both_right_and_wrong():
    options = [{"text": "X", "right": True, "why": "So."}, {"text": "X", "why": "No."}]
    with pytest.raises(InputError, match="“X” is given both as right and as wrong"):
        Exercise(id="a", kind="choice", prompt="Who?", options=options)


def test_a_long_file_says_how_far_it_is_and_stops_at_the_limit(load, monkeypatch, caplog):
    monkeypatch.setattr(solving, "MAX_POSITIONS", 2_500)
    monkeypatch.setattr(solving, "REPORT_EVERY", 2_000)
    one = '[[exercise]]\nid = "{}"\nkind = "move"\ngoal = "legal"\nrecord = "E3"\n'
    with pytest.raises(InputError, match=r"exercise 3: “c”: .* limit of 2500 positions"):
        load("".join(map(one.format, "abcd")))
    assert caplog.messages[-1].endswith("exercise 2 of 4 (80% of the limit for a file)…")
    assert len(load("".join(map(one.format, "ab")))) == 2


def test_the_solvers_work_counts_even_when_it_is_remembered(load, monkeypatch):
    record = "F3 C6 F6 F5 E3 C5 E6 F8 H7 G5 E9 I6 F9 I5 H9 I4 D3 C4 D7 G8 H8 G2"
    text = f'[[exercise]]\nid="a"\nkind="line"\ngoal="win"\nmoves=3\nrecord="{record}"'
    assert right_answers(load(text)[0].turned(QUARTER_TURN).task) == [["F6", "C6", "B5"]]
    monkeypatch.setattr(solving, "MAX_POSITIONS", 4_000)
    with pytest.raises(InputError, match="limit of 4000 positions"):
        load(text)


def test_ids_are_unique_across_the_bank():
    ids = [name for name, _, _ in contents()]
    assert len(ids) == len(set(ids))
    assert ids == [exercise.id for exercise in exercises.bank()]


def test_a_wrong_chapter_name_lists_the_right_ones():
    with pytest.raises(InputError, match=r"“rulez”.*rules"):
        exercises.bank("rulez")
