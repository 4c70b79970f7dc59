"""What a page and a notebook are given of the front end."""

import json
import re

import ipywidgets
import pytest
from ipywidgets.embed import dependency_state

from tests.paths import ROOT
from ttt.course.chapters import chapter
from ttt.course.packing import packed
from ttt.course.page import standalone
from ttt.course.render import fragment
from ttt.course.running import shown
from ttt.locale import catalogue, using_language
from ttt.widgets import Board, Play, Projector, Quiz, assets
from ttt.widgets.base import Widget


def keys_given(script):
    setup, _ = json.JSONDecoder().raw_decode(script, script.index('{"language":'))
    return set(setup["messages"])


def test_a_page_with_a_board_gets_nothing_of_exercises_crosswords_or_the_computer():
    script, styles = assets.for_page(Board().html(), "en")
    assert "board.undo" in keys_given(script)
    assert not {key.split(".")[0] for key in keys_given(script)} & {"verdict", "solving", "grade"}
    assert "new Worker" not in script and "new Worker" in assets.for_page(Play().html(), "en")[0]
    assert ".ttt-moves" in styles
    assert not re.search("ttt-levels>|ttt-grid|projector", styles)


def test_a_page_without_widgets_gets_no_script():
    assert assets.for_page("<p>Draw a board.</p>", "en").script == ""


def test_code_that_two_front_ends_share_is_in_a_page_once():
    script = assets.for_page(Board().html() + Quiz("rules", "rule-1").html(), "en").script
    assert script.count("new Intl.PluralRules") == 1
    made = re.findall(r"chunks\[(\d+)\]=", script)
    assert len(made) == len(set(made))
    assert set(re.findall(r"chunks\[(\d+)\]", script)) == set(made)


def test_a_page_gets_the_messages_that_its_exercises_name_even_when_they_are_packed():
    html = Quiz("rules").html()
    named = set(re.findall(r'\["([a-z_]+\.[\w-]+)",\{', html))
    assert "confusion.same-block" in named
    assert named <= keys_given(assets.for_page(html, "en").script)
    assert assets.for_page(packed(html), "en") == assets.for_page(html, "en")


@pytest.mark.parametrize(("language", "most"), [("en", 130_000), ("ru", 150_000)])
def test_the_front_page_leaves_20_kb_of_its_weight_for_the_frame(language, most):
    page = standalone(fragment(chapter("index", language)), title="", language=language)
    assert len(page.encode()) <= most


def test_only_a_page_that_makes_new_pictures_gets_the_blank_ones():
    assert "<svg" not in assets.for_page(Board().html(), "en").script
    assert "<svg" in assets.for_page(Play().html(), "en").script


def test_the_rules_with_their_outputs_and_widget_state_fit_in_a_megabyte():
    widgets = [value for value in shown(chapter("rules", "ru")) if isinstance(value, Widget)]
    saved = [dependency_state(widgets), [widget._repr_mimebundle_() for widget in widgets]]
    assert 100_000 < len(json.dumps(saved, ensure_ascii=False, indent=1).encode()) <= 970_000


def test_widgets_share_one_front_end_for_each_language_until_it_is_closed():
    first = Board()._carrier
    assert Play()._carrier is first
    with using_language("ru"):
        assert Board()._carrier is not first
    first.close()
    assert Board()._carrier.comm is not None


def test_no_script_assembles_a_key_or_a_class_name_or_exports_a_variable():
    """A page would not be given that message or style, and an import would not see a new value."""
    groups = "|".join({key.split(".")[0] for key in catalogue("en")})
    unseen = re.compile(rf"""["`](?:{groups})\.[\w-]*(?:\$\{{|" \+)|\bttt-[\w-]*\$\{{|export let""")
    scripts = list((ROOT / "frontend" / "src").rglob("*.js"))
    assert scripts and unseen.search("say(`tips.tip_${number}`)")
    assert [found for path in scripts for found in unseen.findall(path.read_text("utf-8"))] == []


def test_a_front_end_that_was_not_built_is_an_error():
    class Misspelt(Board):
        _front_end = "bored"

    with pytest.raises(LookupError, match="no front end 'bored'"):
        Misspelt()
    with pytest.raises(LookupError, match="no front end 'bored'"):
        assets.for_page('<div class="ttt" data-widget="bored" data-props=\'{}\'></div>', "en")


@pytest.mark.parametrize("kind", [Board, Play, Projector])
def test_a_misspelt_argument_is_an_error_that_lists_the_real_ones(kind):
    with pytest.raises(TypeError, match=f"{kind.__name__} has no argument “captoin”.* caption"):
        kind(captoin="x")
    board = kind(layout=ipywidgets.Layout(width="20em"), tooltip="A board")
    assert (board.layout.width, board.tooltip) == ("20em", "A board")
