import re

import pytest

from ttt import InputError
from ttt.exercises import Exercise
from ttt.exercises.task import formulas_of
from ttt.formulas import with_formulas
from ttt.geometry import SYMMETRIES


def test_a_formula_is_drawn_and_the_text_around_it_stays_text():
    html = with_formulas(r"<b> $9 \times 9$")
    assert re.sub(r"</?(math|mrow).*?>", "", html) == "&lt;b&gt; <mn>9</mn><mo>×</mo><mn>9</mn>"


@pytest.mark.parametrize("text", ["$5 or $10", "5$, 10$", "$5-$10", "a $ b $ c", r"\$x\$", "$x^$"])
def test_prices_and_stray_dollars_stay_as_they_were_typed(text):
    assert with_formulas(text) == text


def test_the_formulas_of_every_text_of_an_exercise_are_found():
    options = [{"text": "$d$", "why": "$e$", "right": True}, {"text": "no", "why": "$$f$$"}]
    made = Exercise(id="a", kind="choice", prompt="$a$", hints=["$b$"], why="$c$", options=options)
    assert sorted(formulas_of([made.task])) == ["$$f$$", "$a$", "$b$", "$c$", "$d$", "$e$"]


def test_braces_in_a_formula_are_not_places_on_the_board():
    made = Exercise(id="a", kind="where-sent", record="E3", hints=r"$\binom{9}{3}$ {3}", turn=True)
    assert made.task["hints"] == [r"$\binom{9}{3}$ 3"]
    turned = {made.turned(symmetry).task["hints"][0] for symmetry in SYMMETRIES}
    assert turned == {rf"$\binom{{9}}{{3}}$ {corner}" for corner in "1379"}


@pytest.mark.parametrize(
    ("prompt", "message"), [("Is it $x^$?", r"a”.*formula “x\^”"), (" ", "“prompt” is empty")]
)
def test_a_prompt_that_cannot_be_shown_is_refused(prompt, message):
    with pytest.raises(InputError, match=message):
        Exercise(id="a", kind="number", prompt=prompt, answer=1)


@pytest.mark.parametrize(
    "prompt", ["$3 \times 3$", "$\frac{1}{2}$", "$\binom{9}{2}$", "$a \notin B$", "$\text{a}$"]
)
def test_a_backslash_that_double_quotes_have_eaten_is_pointed_out(prompt):
    with pytest.raises(InputError, match="single quotes"):
        Exercise(id="a", kind="number", prompt=prompt, answer=1)


@pytest.mark.parametrize("prompt", ["Which?\nd) $5\ne) $6", "$5\tapples\n$6", "$$\ne^x = 1\n$$"])
def test_line_breaks_and_tabs_near_dollars_are_no_slip(prompt):
    assert Exercise(id="a", kind="number", prompt=prompt, answer=1).task["prompt"] == prompt
