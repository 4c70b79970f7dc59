"""Widgets that are given house rules, as Python sees them."""

import pytest

import ttt
import ttt.classic
from ttt.ultimate import Game, Rules
from ttt.widgets import Board, Diagram, Play, Projector, Story, Trick, Walkthrough

OPEN = Rules(play_in_won_blocks=True)
IN_WON_BLOCK = "A2 B1 A3 C1 A1 A5"
NOTICE = "House rule: a won block stays open until it is full."


@pytest.mark.parametrize("kind", [Board, Diagram, Play, Projector])
def test_a_widget_takes_rules_or_a_game_that_has_them_and_says_which(kind):
    assert kind(IN_WON_BLOCK, rules=OPEN).html() == kind(Game(IN_WON_BLOCK, rules=OPEN)).html()
    assert NOTICE in kind(IN_WON_BLOCK, rules=OPEN).html()
    assert "House rule" not in kind("E5").html()
    with pytest.raises(ttt.IllegalMoveError, match=r"are Rules\(play_in_won_blocks=True\)"):
        kind(IN_WON_BLOCK)


def test_a_picture_for_a_slide_names_the_house_rule(tmp_path):
    Diagram(IN_WON_BLOCK, rules=OPEN).save(tmp_path / "board.svg")
    assert "House rule: a won block" in (tmp_path / "board.svg").read_text("utf-8")


def test_a_boards_record_and_rules_always_fit_each_other():
    board = Board()
    board.record = Game(IN_WON_BLOCK, rules=OPEN)
    assert board.game == Game(IN_WON_BLOCK, rules=OPEN)
    board.record = f"play.html#moves={IN_WON_BLOCK.replace(' ', '-')}&Rules=play-in-won-blocks"
    assert repr(board) == f"Board({IN_WON_BLOCK!r}, rules={OPEN!r})"
    with pytest.raises(ttt.IllegalMoveError, match="Move 6"):
        board.rules = Rules()
    assert board.get_state("rules") == {"rules": "play-in-won-blocks"}
    board.set_state({"rules": "most-blocks-wins", "record": "A2 B1 A3 C1 A1 B5"})
    assert board.game == Game("A2 B1 A3 C1 A1 B5", rules=Rules(most_blocks_wins=True))


@pytest.mark.parametrize(
    "make",
    [
        lambda: Play(computer="O", rules=OPEN),
        lambda: Play(Game("E5", rules=OPEN), computer="X"),
        lambda: Story(Game("E5 E1", rules=OPEN)),
        lambda: Walkthrough(Game("E5 E1", rules=OPEN)),
    ],
)
def test_a_widget_that_would_play_or_explain_wrongly_refuses_house_rules(make):
    with pytest.raises(ttt.InputError, match="only the book’s rules"):
        make()


@pytest.mark.parametrize(
    ("make", "trait", "value"),
    [
        (lambda: Play(rules=OPEN), "computer", "O"),
        (lambda: Play(computer="O"), "rules", OPEN),
        (lambda: Play(computer="O"), "record", Game(IN_WON_BLOCK, rules=OPEN)),
        (Trick, "record", Game("A1 A2")),
    ],
)
def test_a_refused_value_leaves_the_board_as_it_was(make, trait, value):
    board = make()
    before = board.get_state()
    with pytest.raises(ttt.InputError):
        setattr(board, trait, value)
    assert board.get_state() == before


@pytest.mark.parametrize(
    "make",
    [
        lambda: Play(switches="most-blocks-wins"),
        lambda: Board(show="most-blocks-wins"),
        lambda: Diagram(ttt.classic.Game(), rules=OPEN),
    ],
)
def test_house_rules_that_would_be_ignored_are_refused(make):
    with pytest.raises(ttt.InputError, match=r"dead and safe\.$|another game"):
        make()


def test_the_tricks_board_holds_only_games_that_follow_the_trick():
    board = Trick("o")
    board.record = "E5 E1 A5"
    with pytest.raises(ttt.InputError, match="Move 3, A1, is not part of the trick"):
        board.record = "E5 E1 A1"
    with pytest.raises(ttt.InputError, match="side must be"):
        Trick("both")
