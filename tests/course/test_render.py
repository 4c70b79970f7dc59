import re

import pytest

from ttt.course.links import chapter_name
from ttt.course.render import fragment, parts
from ttt.course.running import shown

BOARDS = ["from ipywidgets import IntSlider, VBox", "from ttt.widgets import Board"]
NO_CODE = "---\nmystnb: {remove_code_source: true}\n---"


def test_a_chapter_shows_its_code_unless_its_front_matter_says_otherwise(write_chapter):
    assert "secret" in fragment(write_chapter(["secret = 1"]))
    assert "secret" not in fragment(write_chapter(NO_CODE, ["secret = 1"], name="python"))


def test_printed_text_stays_text(write_chapter):
    html = fragment(write_chapter(NO_CODE, ['print("<b>&")']))
    assert html == '<div class="shown"><pre class="printed">&lt;b&gt;&amp;</pre></div>'


def test_a_board_is_shown_as_finished_html_without_its_kernel_state(write_chapter):
    html = fragment(write_chapter(BOARDS, ['Board("E3")']))
    assert 'data-widget="board"' in html
    assert "model_id" not in html


def test_a_stock_widget_shows_its_boards_and_says_where_it_works(write_chapter):
    html = fragment(write_chapter(BOARDS, ["VBox([IntSlider(), VBox([Board()])])"]))
    assert html.count('data-widget="board"') == 1
    assert "ttt lab" in html


def test_a_caller_can_rename_headings_and_write_the_tags_of_links(write_chapter):
    chapter = write_chapter("# Title\n[a](rules.md)", ["1"])
    prose, cell = parts(chapter, lambda target: (f"({target}: ", ")"), heading_name=str.upper)
    assert (prose, cell.cell.source) == ("<H1>Title</H1>\n<p>(rules.md: a)</p>\n", "1")


@pytest.mark.parametrize(
    ("markdown", "address"),
    [
        ("[a](rules.md)", "rules.html"),
        ("[a\nb](play.md#moves=E3-C5)", "play.html#moves=E3-C5"),
        ("[`a` [b]](<rules.md> 'Title')", "rules.html"),
        ("[a](lessons/key.html)", "lessons/key.html"),
        ("[a](https://example.org/a.md)", "https://example.org/a.md"),
    ],
)
def test_a_link_to_a_chapter_becomes_a_link_to_its_page(write_chapter, markdown, address):
    assert re.findall('href="(.*?)"', fragment(write_chapter(markdown))) == [address]


def test_a_link_names_a_chapter_only_if_it_leads_to_one():
    targets = ["first-game.md", "play.html#moves=E3", "lessons/key.html", "#top"]
    assert [chapter_name(target) for target in targets] == ["first-game", "play", None, None]


@pytest.mark.parametrize(
    ("options", "seen"),
    [
        ([], "6*7 42"),
        ([":tags: [hide-input]"], "[Show the code 6*7 ] 42"),
        ([":tags: [hide-output]"], "6*7 [Show the result 42 ]"),
        ([":tags: [hide-cell]"], "[Show more 6*7 42 ]"),
        (["---", "tags:", "  - remove-input", "---"], "42"),
        ([":tags: remove_output"], "6*7"),
        ([':tags: ["remove-stdout", "mine"]'], "6*7"),
        ([":tags: [remove-cell]"], ""),
    ],
)
def test_tags_fold_or_remove_the_parts_of_a_cell(write_chapter, options, seen):
    html = fragment(write_chapter([*options, "print(6*7)"]))
    marked = re.sub(r"<details.*\s*", "[", html).replace("</details>", "]")
    assert " ".join(re.sub(r"<.*?>|print(?=<)|[()]", "", marked).split()) == seen


def test_a_removed_cell_runs_but_gives_a_lesson_nothing(write_chapter):
    assert shown(write_chapter([":tags: [remove-cell]", "x = 1", "x"], ["x + 1"])) == [2]


def test_an_image_is_published_as_a_picture(write_chapter):
    code = ["from IPython.display import Image", 'Image(b"GIF89a", format="gif", alt="A <dot>")']
    html = fragment(write_chapter(code))
    assert '<img src="data:image/gif;base64,R0lGODlh" alt="A &lt;dot&gt;">' in html


@pytest.mark.parametrize("shown", ['Math("x^2")', 'Markdown("It is $ x^2 $.")'])
def test_a_formula_that_a_cell_displays_is_drawn(write_chapter, shown):
    html = fragment(write_chapter(NO_CODE, ["from IPython.display import Markdown, Math", shown]))
    assert "<msup><mi>x</mi><mn>2</mn></msup>" in html


def test_prices_that_a_cell_displays_stay_text(write_chapter):
    code = ["from IPython.display import Markdown", 'Markdown("$a_$, $5 or $10")']
    text = re.sub("<.*?>", "", fragment(write_chapter(NO_CODE, code)))
    assert text.strip() == "$a_$, $5 or $10"
