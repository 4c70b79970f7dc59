"""What a page and a notebook are given of the front end."""

import json
import re

import ipywidgets
import pytest
from ipywidgets.embed import dependency_state

from tests.paths import ROOT
from ttt import assets
from ttt.course.chapters import chapter, chapters
from ttt.course.page import standalone
from ttt.course.running import shown
from ttt.locale import catalogue, using_language
from ttt.widgets import Board, GuidedGame, Learners, Play, Projector, Puzzles, Quiz, TrialRound
from ttt.widgets.base import Widget
from ttt.widgets.reopening import stand_in

SOURCES = ROOT / "frontend" / "src"
IMPORT = re.compile(r'(?:import|from) "(?:worker:)?(\.[^"]+)";')
WIDGET_ENTRIES = [name for name, entry in assets.entries().items() if entry.widgets]


def imported_by(path, found=None):
    """A script or a style sheet, and every file that it imports, however indirectly."""
    found = {} if found is None else found
    if path not in found:
        found[path] = text = path.read_text("utf-8")
        for name in IMPORT.findall(text):
            imported_by((path.parent / name).resolve(), found)
    return found


def source_of(entry, suffix):
    folder = {"open": "desk", "lab": "labs"}.get(entry, "entries")
    files = imported_by(SOURCES / folder / f"{entry}.js")
    return "\n".join(text for path, text in files.items() if path.suffix == suffix)


def keys_in(text):
    return set(re.findall(r"""(?<=["'`])\w+\.[\w-]+(?=["'`])""", text)) & catalogue("en").keys()


@pytest.fixture(scope="module")
def book_html():
    """For each entry, the HTML of all the widgets in the book that it can start."""
    widgets = [one for found in chapters("en") for one in shown(found) if isinstance(one, Widget)]
    pieces = [(widget._front_end, widget.html()) for widget in widgets]
    return {
        name: "".join(html for front_end, html in pieces if front_end in entry.widgets)
        for name, entry in assets.entries().items()
    }


@pytest.mark.parametrize("name", assets.entries())
def test_an_entry_declares_every_message_that_its_code_can_say(name):
    said = keys_in(source_of(name, ".js"))
    assert "language.and" in said
    assert said - assets.entries()[name].messages("en").keys() == set()


@pytest.mark.slow
@pytest.mark.parametrize("name", WIDGET_ENTRIES)
def test_an_entry_declares_every_message_in_the_data_of_the_books_widgets(name, book_html):
    assert keys_in(book_html[name]) - assets.entries()[name].messages("en").keys() == set()


def test_an_entry_with_exercises_declares_every_reason_that_a_verdict_can_give():
    """An instructor's own exercises may give reasons that no exercise in the book does."""
    files = [
        *(ROOT / "ttt" / "exercises" / "kinds").rglob("*.py"),
        ROOT / "ttt/exercises/marking.py",
    ]
    keys = keys_in("\n".join(path.read_text("utf-8") for path in files))
    reasons = {key for key in keys if not key.startswith("exercise_error.")}  # said to the author
    assert "verdict.you_chose" in reasons
    for entry in assets.entries().values():
        if "quiz" in entry.widgets:
            assert reasons - entry.messages("en").keys() == set()


@pytest.mark.parametrize("name", assets.entries())
def test_an_entry_declares_no_message_that_does_not_exist(name):
    known = {part for key in catalogue("en") for part in (key, key.partition(".")[0])}
    assert assets.entries()[name].declared_messages - known == set()


@pytest.mark.slow
@pytest.mark.parametrize("name", WIDGET_ENTRIES)
def test_an_entry_has_styles_for_every_class_that_its_widgets_use(name, book_html):
    def classes(text):
        return set(re.findall(r"(?<![\w-])ttt-[\w-]+", text))

    used = classes(source_of(name, ".js") + book_html[name]) & classes(source_of("all", ".css"))
    assert "ttt-caption" in used
    assert used - classes(source_of(name, ".css")) == set()


def test_a_page_gets_the_lightest_entry_that_has_all_of_its_widgets():
    def entry(*widgets):
        return assets.entry_for("".join(widget.html() for widget in widgets)).name

    assert entry(GuidedGame()) == "guided"
    assert entry(Puzzles()) == "puzzles"
    assert entry(Board(), Learners()) == "play"
    assert entry(Board(), Play()) == "play"
    assert entry(Board(), Quiz("rules", "rule-1")) == "exercises"
    assert entry(Play(), Quiz("rules", "rule-1")) == entry(TrialRound()) == "all"
    assert assets.entry_for("<p>Draw a board.</p>") is None


def test_a_page_that_stands_alone_has_the_same_frame_whatever_it_holds():
    def frame(body):
        return standalone(body, title="A page", language="en").split(body)

    assert frame("<p>Draw a board.</p>") == frame(Play().html())
    assert "<script" not in standalone("<p>Read.</p>", title="A page", language="en", live=False)


def test_the_rules_with_their_outputs_and_widget_state_fit_in_one_and_a_half_megabytes():
    widgets = [value for value in shown(chapter("rules", "ru")) if isinstance(value, Widget)]
    saved = [dependency_state(widgets), [widget._repr_mimebundle_() for widget in widgets]]
    saved += [stand_in([widget]) for widget in widgets]
    assert 100_000 < len(json.dumps(saved, ensure_ascii=False, indent=1).encode()) <= 1_500_000


def test_widgets_share_one_front_end_for_each_language_until_it_is_closed():
    first = Board()._carrier
    assert Play()._carrier is first
    with using_language("ru"):
        assert Board()._carrier is not first
    first.close()
    assert Board()._carrier.comm is not None


def test_no_script_puts_a_key_together_from_parts():
    """The tests above could not tell whether its entry declares that message."""
    groups = "|".join({key.split(".")[0] for key in catalogue("en")})
    assembled = re.compile(rf"""["`](?:{groups})\.[\w-]*(?:\$\{{|" \+)""")
    assert assembled.search("say(`tips.tip_${number}`)")
    assert assembled.findall(source_of("all", ".js") + source_of("open", ".js")) == []


def test_a_front_end_that_was_not_built_is_an_error():
    class Misspelt(Board):
        _front_end = "bored"

    with pytest.raises(LookupError, match="no front end 'bored'"):
        Misspelt()
    with pytest.raises(LookupError, match="no front end 'bored'"):
        assets.entry_for('<div class="ttt" data-widget="bored" data-props=\'{}\'></div>')


@pytest.mark.parametrize("kind", [Board, Play, Projector])
def test_a_misspelt_argument_is_an_error_that_lists_the_real_ones(kind):
    with pytest.raises(TypeError, match=f"{kind.__name__} has no argument “captoin”.* caption"):
        kind(captoin="x")
    board = kind(layout=ipywidgets.Layout(width="20em"), tooltip="A board")
    assert (board.layout.width, board.tooltip) == ("20em", "A board")
