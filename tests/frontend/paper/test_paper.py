"""The pages for paper that no other test opens, and a term's report."""

import re
from dataclasses import replace

import pytest

from tests.paths import FORMATS
from ttt import crossword
from ttt.assign.paper.games import paper_pages
from ttt.assign.paper.sheets import sheets
from ttt.assign.plan import make_plan
from ttt.assign.stored.assignment import read_assignment
from ttt.grade.grading import Grading
from ttt.locale import languages, using_language


@pytest.mark.parametrize("language", languages())
def test_each_page_fits_one_side_and_a_phone_and_passes_axe(page, axe, language):
    with using_language(language):
        pages = paper_pages()
        pages |= sheets(make_plan([], crosswords=[crossword.sample("course")]), 1)
    page.set_viewport_size({"width": 360, "height": 640})
    for name, html in pages.items():
        page.set_content(html)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, (name, paper)
        if language == "en" and name != "boards.html":
            axe(page)


def test_a_long_terms_report_fits_a_phone_and_passes_axe(page, axe, tmp_path):
    first = read_assignment(FORMATS / "assignment-1.json")
    weeks = [
        first,
        *(replace(first, title=f"Week {number}", resit=number) for number in range(2, 9)),
    ]
    grading = Grading(tmp_path / "7b.csv", weeks)
    grading.read([str(FORMATS / "results-chat.txt")])
    grading.write()
    page.set_viewport_size({"width": 360, "height": 640})
    page.set_content(grading.files.report.read_text("utf-8"))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)


def test_a_printed_sheet_leaves_a_browser_no_margin_for_its_header(page):
    page.set_content(dict(sheets(make_plan(["board"]), 1))["worksheet.html"])
    with_header, without = (page.pdf(display_header_footer=shown) for shown in (True, False))
    assert with_header.count(b"/Type /Font") == without.count(b"/Type /Font")
    assert len(with_header) == len(without)
