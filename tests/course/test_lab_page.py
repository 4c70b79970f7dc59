"""Which cells of a lab get editors, also in an author's own version of it."""

import re

from ttt.course.chapters import Chapter
from ttt.course.lab_page import own_html


def test_a_lab_with_no_name_cell_a_new_stub_and_a_repeated_game_still_has_its_editors(tmp_path):
    sources = [
        'def sends_to(move):\n    """Write me."""',
        "labs.check(sends_to)",
        "def minimax(grid): ...",
        "labs.check(minimax)",
        "labs.climb(sends_to)",
        "labs.climb(sends_to, games=2)",
    ]
    cells = "".join(f"```{{code-cell}} ipython3\n{one}\n```\n\n" for one in sources)
    (tmp_path / "lab-rules.md").write_text(f"# Mine\n\n{cells}")
    lab = Chapter("lab-rules", "en", "", tmp_path / "lab-rules.md")
    shown = [own_html(lab, cell, "") for cell in lab.cells if cell.is_code]
    assert [html and re.findall(r'data-\w+="(.*?)"', html) for html in shown] == [
        ["lab-rules", "sends_to"],
        "",
        None,
        None,
        ["climb-sends_to"],
        None,
    ]
