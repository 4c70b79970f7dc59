"""Text that waits for a move, and boards that take turns, in a page without Sphinx."""

import pytest
from playwright.sync_api import expect

from ttt.course.chapters import Chapter
from ttt.course.page import standalone
from ttt.course.render import fragment

CHAPTER = """# Steps

```{code-cell}
from ttt.widgets import Board, Progress, Quiz
Board(point="E7")
```

```{after-move}
O goes to G.
```

```{code-cell}
:tags: [same-board]
Quiz("rules", "rule-1")
```

```{after-move} Later
Both are done.
```

## Arguments

```{take-turns}
```

### A won block

```{code-cell}
Board("E7 G5 E8 H5 E9 I5", point="E4")
```

```{after-move}
Nobody may.
```

### An empty board

```{code-cell}
Board()
```

### Levels

```{code-cell}
quiz = Quiz("board")
quiz
```

## Recap

The end.

```{code-cell}
Progress(quiz.exercises[2:])
```
"""


@pytest.fixture
def lesson(tmp_path, new_page):
    path = tmp_path / "steps.md"
    path.write_text(CHAPTER, "utf-8")
    html = standalone(fragment(Chapter("steps", "en", "", path)), title="Steps", language="en")
    path.with_suffix(".html").write_text(html, "utf-8")

    def open_page(**options):
        page = new_page(width=360, **options)
        page.goto(path.with_suffix(".html").as_uri())
        return page

    return open_page


def play(board, cell):
    board.locator(f"[data-cell={cell}]").click()


def test_text_waits_for_the_outlined_move_and_the_levels_take_the_boards_place(lesson, axe):
    page = lesson()
    board, text = page.locator("[data-record]").first, page.get_by_text("O goes to G.")
    level = page.locator("[data-exercise]").first
    expect(level).to_be_hidden()
    play(board, "A1")
    expect(board).to_have_attribute("data-record", "A1")
    expect(text).to_be_hidden()
    board.locator("[data-action=undo]").click()
    play(board, "E7")
    expect(text).to_be_visible()
    axe(page)
    page.reload()
    expect(text).to_be_visible()

    page.get_by_role("button", name="Go to the exercises").press("Enter")
    expect(level.locator(".ttt-caption")).to_be_focused()
    expect(board).to_be_hidden()
    expect(text).to_be_visible()
    expect(page.get_by_text("Both are done.")).to_be_hidden()
    page.get_by_role("button", name="Try it").click()
    expect(board).to_be_visible()
    expect(level).to_be_hidden()

    ids = page.locator("[data-exercise]").evaluate_all("all => all.map(s => s.dataset.exercise)")
    page.evaluate(
        """(ids) => {
            sessionStorage.clear();
            for (const id of ids) localStorage[`ttt:progress:book::exercise:${id}`] =
                '{"v": 1, "state": "solved", "first": [], "last": []}';
        }""",
        ids,
    )
    page.reload()
    for shown in (level, text, page.get_by_text("Both are done.")):
        expect(shown).to_be_visible()

    page.evaluate("""localStorage["ttt:learners:book"] = '{"v":1,"current":"Bo","names":["Bo"]}';
        dispatchEvent(new Event("storage"))""")
    expect(board).to_be_visible()
    expect(text).to_be_hidden()


def test_subsections_take_turns_through_a_reload_and_in_a_saved_copy(lesson, tmp_path):
    page = lesson()
    headings = page.locator("h3:visible")
    expect(headings).to_have_text(["A won block"])
    play(page.locator("[data-record]").nth(1), "E4")
    expect(page.get_by_text("Nobody may.")).to_be_visible()
    page.get_by_role("button", name="Next: An empty board").dblclick()
    expect(page.locator("h3:focus")).to_have_text("An empty board")
    expect(page.locator("[data-record]").nth(2)).to_have_attribute("data-record", "")
    page.reload()
    expect(headings).to_have_text(["An empty board"])
    expect(page.get_by_text("The end.")).to_be_visible()

    page.get_by_role("button", name="Go to an exercise that you have not solved").click()
    expect(headings).to_have_text(["Levels"])
    third = page.locator(".turn [data-exercise]").nth(2).locator(".ttt-caption")
    expect(third).to_be_focused()
    expect(third).to_be_in_viewport()

    (copy := tmp_path / "copy.html").write_text(page.content(), "utf-8")
    page.goto(copy.as_uri())
    expect(headings).to_have_text(["A won block"])
    page.get_by_role("button", name="2. An empty board").click()
    expect(headings).to_have_text(["An empty board"])
    play(page.locator("[data-record]").first, "E7")
    page.get_by_role("button", name="Go to the exercises").click()
    expect(page.locator("[data-exercise]").first).to_be_visible()


def test_print_and_a_page_without_scripts_reach_everything(lesson):
    printed, plain = lesson(), lesson(scripts=False)
    printed.emulate_media(media="print")
    for summary in plain.locator("summary").all():
        summary.click()
    for page in (printed, plain):
        expect(page.locator("[data-widget=board] svg[data-layout=ultimate]:visible")).to_have_count(
            3
        )
        expect(page.locator("h3:visible")).to_have_count(3)
        assert all(text in page.inner_text("main") for text in ("goes to G", "Nobody may"))
