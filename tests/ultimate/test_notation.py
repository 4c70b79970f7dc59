import random
import re

import pytest

import ttt
from ttt.records import MAX_RECORD_LENGTH
from ttt.ultimate import Game, Move


@pytest.mark.parametrize(
    "typed",
    [
        "e3 c5 e1 a5",
        "E3,C5,E1,A5",
        "E3; C5; E1; A5.",
        "E3-C5-E1-A5",
        "E3 – C5 — E1 → A5",
        "E3C5E1A5",
        "E 3 C 5 E-1 A-5",
        "\ufeffE3\r\nC5\r\n\r\nE1\tA5\n",
        "E3\u00a0C5\u200bE1\u2009A5",
        "1. E3 C5 2. E1 A5",
        "1.E3 1...C5 2.E1 2...A5",
        "1) E3 2) C5 3) E1 4) A5",
        "1 E3 2 C5 3 E1 4 A5",
        "1\tE3\tC5\n2\tE1\tA5",
        "№1 E3 №2 C5 №3 E1 №4 A5",
        "• E3\n• C5\n* E1\n* A5",
        "X: E3 O: C5 X E1 O A5",
        "Х: Е3, О: С5, Х: Е1, О: А5",
        "е3 с5 е1 а5",
        "['E3', 'C5', 'E1', 'A5']",
        "«E3 C5» ‘E1’ “A5”",
    ],
)
def test_a_record_is_read_as_people_type_it(typed):
    assert Game.from_record(typed).record == "E3 C5 E1 A5"


def test_cyrillic_letters_stand_for_their_latin_twins():
    assert [Move(f"{letter}1").block for letter in "АВСЕНавсен"] == list("ABCEHABCEH")


@pytest.mark.parametrize("typed", ["", " \n", ", -"])
def test_a_record_with_no_moves_is_the_empty_board(typed):
    assert Game.from_record(typed) == Game()


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("E3 J5", "Move 2 (“J5”, line 1, column 4): “J5” is not a move."),
        ("E3 C5\n  E0", "Move 3 (“E0”, line 2, column 3)"),
        ("E3 C55", "Move 2 (“C55”, line 1, column 4)"),
        ("E3 C", "Move 2 (“C”, line 1, column 4)"),
        ("E3 Д5", "Move 2 (“Д5”, line 1, column 4)"),
        ("E3 5 C5", "Move 2 (“5”, line 1, column 4)"),
        ("z" * 500, f"Move 1 (“{'z' * 20}”, line 1, column 1)"),
    ],
)
def test_a_record_that_cannot_be_read_names_the_move_and_its_place(typed, start):
    with pytest.raises(ttt.RecordError, match="^" + re.escape(start)):
        Game.from_record(typed)


def test_an_illegal_move_in_a_record_keeps_its_rule():
    with pytest.raises(ttt.IllegalMoveError) as caught:
        Game.from_record("1. E3 C5\n2. A1")
    assert caught.value.rule == 2
    assert str(caught.value).startswith("Move 3 (“A1”, line 2, column 4): Rule 2:")


@pytest.mark.parametrize("move", ["", "E", "E3 C5", "3E", None, 53, ("E", 3)])
def test_what_is_not_a_move_is_not_played(move):
    with pytest.raises(ttt.RecordError, match="is not a move"):
        Game().play(move)


def test_a_record_must_be_text_of_a_sane_length():
    assert Game.from_record("E3".ljust(MAX_RECORD_LENGTH)).record == "E3"
    with pytest.raises(ttt.RecordError, match="longer than the limit of 10000"):
        Game.from_record("E3".ljust(MAX_RECORD_LENGTH + 1))
    with pytest.raises(ttt.RecordError, match="not int"):
        Game.from_record(53)


def test_any_mixture_of_ways_to_type_a_game_gives_that_game(random_games):
    rng, twins = random.Random(3), str.maketrans("ABCEH", "АВСЕН")
    for positions in random_games[:200]:
        typed = ""
        for number, move in enumerate(positions[-1].moves, start=1):
            label = rng.choice(
                ["", "", f"{number}.", f"{number}) ", f"{number} ", "OX"[number % 2] + ":"]
            )
            name = rng.choice([move, move.translate(twins), f"{move.block} {move.cell}"])
            typed += label + rng.choice([name, name.lower()]) + rng.choice([" ", ", ", "-", "\r\n"])
        assert Game.from_record(typed) == positions[-1], typed


def test_a_damaged_record_gives_a_game_or_an_error_with_a_place(random_games):
    rng, games, errors = random.Random(4), 0, 0
    for positions in random_games:
        typed = list(rng.choice(positions[1:20]).record)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(typed) + 1)
            typed[at : at + rng.randint(0, 2)] = rng.choices(
                "AEeXOЕх0159 .,:-#\n\0{}<ß٣😀\ud800", k=rng.randint(0, 3)
            )
        try:
            game = Game.from_record("".join(typed))
        except (ttt.RecordError, ttt.IllegalMoveError) as error:
            assert re.match(r"Move \d+ \(“.+”, line \d+, column \d+\): ", str(error))
            errors += 1
        else:
            assert Game.from_record(game.record) == game
            games += 1
    assert min(games, errors) > 50
