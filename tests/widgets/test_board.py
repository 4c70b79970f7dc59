import pytest

from ttt import IllegalMoveError, InputError, classic
from ttt.exercises import Exercise
from ttt.locale import using_language
from ttt.ultimate import Game
from ttt.widgets import Board, Diagram, Quiz


def test_a_record_is_tidied_and_observed():
    board, seen = Board("e3, c5"), []
    board.observe(lambda change: seen.append(change["new"]), "record")
    board.record = "1. e3 c5 e1"
    assert seen == ["E3 C5 E1"]
    assert board.game == Game.from_record("E3 C5 E1")


def test_an_illegal_record_is_refused_and_changes_nothing():
    board = Board("E3")
    with pytest.raises(IllegalMoveError, match="Move 2"):
        board.record = "E3 A1"
    assert board.record == "E3"


def test_a_widget_is_shown_both_as_an_ipywidget_and_as_html():
    data, _ = Board("E3")._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert 'data-cell="E3" transform="translate(259 167)" data-mark="X"' in data["text/html"]
    assert data["text/plain"] == "Board('E3')"


def test_a_widget_keeps_the_language_it_was_made_in():
    with using_language("ru"):
        board = Board("E3")
    assert "Нолики ходят" in board.html()


def test_a_diagram_draws_either_game():
    assert 'data-stroke="arrow"' in Diagram("E3", arrows="E3-C").html()
    assert 'data-layout="classic"' in Diagram(classic.Game.from_record("5"), point="1").html()


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: Board(point="J1"), "no cell or block “J1”"),
        (lambda: Diagram(arrows="E3"), "“E3” has no partner"),
        (lambda: Quiz("rules", "rule-9"), "no topic “rule-9”.*rule-1"),
        (lambda: Quiz([]), "A quiz takes"),
        (lambda: Quiz(7), "A quiz takes"),
        (lambda: Quiz([Exercise(id="a", kind="where-sent", record="E3")] * 2), "different ids"),
    ],
)
def test_a_mistake_in_a_cell_is_explained(make, complaint):
    with pytest.raises(InputError, match=complaint):
        make()
