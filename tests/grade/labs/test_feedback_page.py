"""A notebook's page of feedback."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ttt.grade.inbox.notebook import Notebook
from ttt.grade.labs.marking import mark_notebooks
from ttt.grade.labs.pages import feedback_html

CODE = 'def sends_to(move):\n    return "</pre><img src=a>' + "x" * 200 + '"'


@pytest.mark.slow
def test_it_shows_the_learners_code_as_text_on_a_phone(new_page, axe, tmp_path):
    notebook = Notebook("Ann.ipynb", "Ann", 0, "lab-rules", (CODE, "def whose_turn(moves)"))
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        [marked], _ = pool.submit(mark_notebooks, [notebook], on_marked=lambda _: None).result()
    path = tmp_path / "Ann.html"
    path.write_text(feedback_html(marked), "utf-8")
    for dark in (False, True):
        page = new_page(width=360, dark=dark)
        page.goto(path.as_uri())
        assert page.locator("main > pre").all_inner_texts() == [CODE, "def whose_turn(moves)"]
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        axe(page)
