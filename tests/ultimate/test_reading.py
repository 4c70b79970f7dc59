"""Records as other programs write them."""

import pytest

import ttt
from ttt.ultimate import Game
from ttt.widgets import Diagram

GAME = "A9 I3 C4 D1"


@pytest.mark.parametrize(
    "typed",
    [
        '[X "Ann"]\r\n[O "Bo B2"]\r\n\r\n1. A9 I3 2. C4 D1 1-0\r\n',
        "A9 I3 C4 D1 ½–½",
        "A9 I3 C4 D1 *",
        "NW/SE SE/NE NE/W W/NW",
        "1. nw-se se-ne 2. ne-w w-nw 0-1",
        "1-9 9-3 3-4 4-1",
        "19, 93, 34, 41 1-0",
        "0:8 8:2 2:3 3:0",
        "2 2\n6 8\n1 6\n3 0\n",
        "[(2, 2), (6, 8), (1, 6), (3, 0)]",
        "3,3 7,9 2,7 4,1",
        "https://uttt.ai/init?actions=X8O74X21O27&x=1",
        "https://example.org/play.html#moves=A9-I3%20C4+D1&computer=O&v=1.",
    ],
)
def test_a_game_is_the_same_in_every_notation(typed):
    assert Game.from_record(typed).record == GAME


def test_one_nought_at_the_end_is_a_move_where_it_can_be_one():
    assert Game.from_record("0-4 4-1 1-0").record == "A5 E2 B1"
    assert Game.from_record("1-5 5-2 1-0").record == "A5 E2"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ('[X "Ann"]\nE3 Z5', r"^Move 2 \(“Z5”, line 2, column 4\)"),
        ("NW/SE SE/NE C/C", r"compass points.* Move 3 \(“C/C”, line 1, column 13\): Rule 2"),
        ("1-9 9-3 3-x", r"from 1 to 9: the block.* Move 3 .*“3” is not a move in that notation"),
        ("?actions=X8O99", r"uttt\.ai.* Move 2 \(“O99”, line 1, column 12\)"),
        ("#moves=E3&v=2", "a newer version"),
        ("5 1", "^Move 1 .* is not a move"),
        ("5 1 9 2", "^Move 1 .* is not a move"),
        ("5-1-9-2", "^Move 1 .* is not a move"),
        ("E5 D4", r"^Move 2 .* Rule 2: .* a1–i9.* like this: E5 E7$"),
        ("c7 i3 g8 a6", r"Rule 2: .* a1–i9.* like this: A9 I3 C4 D1$"),
        ("E3 A1", r"Rule 2: .* A1 is in block A\.$"),
    ],
)
def test_a_record_that_does_not_open_has_its_true_cause_named(typed, words):
    with pytest.raises(ttt.InputError, match=words):
        Game.from_record(typed)


def test_a_game_and_a_diagram_take_a_record_or_a_list_of_moves():
    assert Game("E3 C5").play("E1") == Game(["E3", "C5", "E1"]) == Game.from_record("E3 C5 E1")
    assert Diagram(["E3", "C5"]).html() == Diagram("E3 C5").html()
    for make in (Game, Diagram):
        with pytest.raises(ttt.RecordError, match="A record is text, such as “E3 C5”, not int"):
            make(53)
