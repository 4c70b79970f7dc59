import re

import pytest
from bs4 import BeautifulSoup

from ttt import InputError
from ttt.formulas import mathml, on_one_line


def drawn(tex, **options):
    return BeautifulSoup(mathml(tex, **options), "html.parser")


@pytest.mark.parametrize(
    "tex",
    [
        r"\begin{aligned} a &= b \\ c &= d \end{aligned}",
        r"\begin{gather*} a = b \\ c = d \end{gather*}",
        r"\begin{split} a &= b \\ c &= d \end{split}",
        "a &= b \\\\ % a comment\n c &= d",
        r"a = b \\ c = d \label{two}",
        "a = b\n\nc = d",
        r"\begin {align} a &= b \nonumber \\[2mm] c &= d \end {align}",
        r"\begin{alignat}{2} a &= b \\ c &= d \end{alignat}",
    ],
)
def test_a_formula_of_two_lines_has_two_rows(tex):
    assert [row.text for row in drawn(tex, display=True).select("mtr")] == ["a=b", "c=d"]


@pytest.mark.parametrize(
    "tex",
    [r"\frac{1{2} + 3", r"\sqrt{9 + 4", r"\frac{1}2}", r"\frac{1}", "x^", r"\begin{pmatrix} 1"],
)
def test_a_slip_is_refused_and_not_guessed_at(tex):
    with pytest.raises(InputError, match=re.escape(f"“{tex}” cannot be read")):
        mathml(tex)


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        ("x% + 3", "x%+3"),
        ("x^2% why\n+1", "x2+1"),
        (r"\text{5% off}", "5%\xa0off"),
        (r"1 \not= 2", "1≠2"),
        (r"\{1\} \& \{2", "{1}&{2"),
        (r"\sin x", "sin\u202fx"),
    ],
)
def test_signs_come_out_as_they_were_meant(tex, text):
    assert drawn(tex).text == text


def test_a_decimal_comma_is_a_part_of_its_number_and_so_has_no_space_after_it():
    assert "".join(part.text for part in drawn("4{,}24").select("mn")) == "4,24"


def test_a_long_formula_in_a_line_may_break_before_its_signs():
    pieces = drawn("-1 + 9 + 36 = (4 - 2) + 42").select("math")
    assert [piece.text for piece in pieces] == ["−1", "+9", "+36", "=(4", "−2)", "+42"]
    assert len(drawn("1 + 2 = 3").select("math")) == 1


@pytest.mark.parametrize(
    "tex",
    [r"\text{<img src=x>}", r"\href{https://example.org}{x}", r"\style{background:url(x)}{x}"],
)
def test_a_formula_can_hold_no_markup_link_or_style(tex):
    assert not re.search("<img|href=|style=", mathml(tex))


@pytest.mark.parametrize("tex", [r"\binom{n}{k}^2", r"\begin{pmatrix} a \end{pmatrix}^{-1}"])
def test_a_power_belongs_to_the_whole_of_what_is_in_brackets(tex):
    base, _ = drawn(tex).msup.children
    assert (base.text[0], base.text[-1]) == ("(", ")")


@pytest.mark.parametrize(
    ("tex", "standard"),
    [
        ("a &= b", r"\begin{aligned}a &= b\end{aligned}"),
        (r"a\\b\tag{3}", r"\begin{gathered}a\\b\end{gathered}\tag{3}"),
        (r"\sum_{\substack{i\\j}} x", r"\sum_{\substack{i\\j}} x"),
        ("x\\ ", "x"),
    ],
)
def test_a_notebook_gets_rows_inside_an_environment_where_they_have_none(tex, standard):
    assert on_one_line(tex) == standard
