import copy
import pickle
import statistics
from collections import Counter

import pytest

import ttt
from ttt.geometry import BLOCKS, SYMMETRIES, turned
from ttt.ultimate import Game, Move
from ttt.ultimate.notation import MOVES

A_IS_WON = "A2 B1 A3 C1 A1"
DRAWN = """I6 F9 I4 D9 I5 E9 D4 D1 A5 E1 A3 C9 A7 G1 D5 E5 C5 G9 C7 G8 H5 F1 H7 G5 D6 F5 C6 B9 C4 B1
    H6 B8 H4 B5"""
ONE_FROM_A_WIN = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7"
FULL_BLOCK = "E3 C5 E8 H5 E9 I5 E2 B5 E4 D4 D5 E1 A5 E7 G5 E6 F5 E5"
FILLS_AND_WINS = """E6 F3 C6 F5 E2 B2 B8 H2 B7 G9 I5 E8 H9 I8 H7 G5 E5 E4 D4 D3 C1 A5 E7 G2 B5 E3
    C3 C5 E1 A9 I6 F2 B4 D5 E9"""
THREE_DRAWN = """D8 H7 G5 E9 I8 H8 H2 B2 B3 C7 G8 H5 E5 E1 A4 D4 D6 F7 G6 F2 B6 F1 A2 B5 E7 G9
    I4 D9 I6 F9 I9 I7 G1 A3 C1 A6 F8 H1 A9 I2 B7 G2 B1 A8 H6 F6 F3 C3 C5 E6 F4 D2
    B8 H4 D7 G3 C4 D3 C2 B9 I1 A7 G7 G4 D5 E4 D1 A1 A5"""
MORE_BLOCKS = """B6 F8 H2 B8 H3 C6 F3 C7 G3 C2 B9 I1 A4 D6 F7 G4 D8 H4 D7 G9 I9 I8 H8 H7 G8 H5
    E6 F6 F5 E4 D3 C9 I7 G1 A1 A2 B5 E3 C4 D1 A7 G5 E7 H9 I3 C8 H1 I4 D9 I2 B3 E2
    E1 E9 I5 E5 E8"""
NO_LINE_LEFT = """D5 E8 H5 E6 F5 E9 I5 E3 C5 A5 B5 G5 G9 I7 G3 C3 C7 G4 D6 F2 B6 F7 G6 F1 A3 C4
    D1 A6 F3 C9 I8 H1 A1 A8 H8 H7 I4 D3 C6 F9 I6 F4 D9 H4 C2 B2 B1 A2 B4"""


def refusal(record, move):
    with pytest.raises(ttt.IllegalMoveError) as caught:
        Game.from_record(record).play(move)
    return caught.value.rule, str(caught.value)


def test_x_opens_in_any_of_the_81_cells():
    game = Game()
    assert (game.turn, game.result, game.record, game.forced_block) == ("X", None, "", None)
    assert len(set(game.legal_moves())) == 81
    assert game.allowed_blocks == tuple("ABCDEFGHI")


@pytest.mark.parametrize(("cell", "block"), list(zip(range(1, 10), "ABCDEFGHI", strict=True)))
def test_a_cells_place_names_the_block_where_the_opponent_must_answer(cell, block):
    assert {Game().play(f"{first}{cell}").allowed_blocks for first in BLOCKS} == {(block,)}


def test_a_move_chooses_the_opponents_block_but_never_the_cell():
    game = Game.from_record("E3")
    assert game.legal_moves() == ("C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9")
    assert (game.play("C5").mark_at("C5"), game.play("C5").mark_at("C6")) == ("O", None)


def test_positions_after_one_to_five_moves_are_counted_right():
    games, counts = [Game()], []
    for _ in range(4):
        games = [game.play(move) for game in games for move in game.legal_moves()]
        counts.append(len(games))
    counts.append(sum(len(game.legal_moves()) for game in games))
    assert counts == [81, 720, 6336, 55_080, 473_256]


def test_random_games_last_about_59_moves_and_x_wins_a_little_more_often(random_games):
    assert statistics.mean(len(g) - 1 for g in random_games) == pytest.approx(59, abs=0.7)
    results = Counter(positions[-1].result for positions in random_games)
    shares = {result: count / len(random_games) for result, count in results.items()}
    assert shares == pytest.approx({"X": 0.41, "O": 0.37, "draw": 0.22}, abs=0.03)


def test_winning_one_block_does_not_end_the_game():
    game = Game.from_record(A_IS_WON)
    assert (game.owner("A"), game.scoreboard, game.result) == ("X", "X........", None)


def test_a_player_sent_to_a_won_block_plays_in_any_open_block():
    game = Game.from_record(A_IS_WON)
    assert (len(game.legal_moves()), game.allowed_blocks) == (70, tuple("BCDEFGHI"))


def test_a_free_choice_puts_down_the_mark_of_the_player_who_has_it():
    game = Game.from_record(A_IS_WON).play("D1")
    assert (game.mark_at("D1"), game.turn) == ("O", "X")


def test_a_refused_move_does_not_cost_the_turn():
    game = Game.from_record(A_IS_WON)
    for move in ("B1", "A5"):
        with pytest.raises(ttt.IllegalMoveError):
            game.play(move)
    assert (game.turn, game.record, len(game.legal_moves())) == ("O", A_IS_WON, 70)


def test_a_won_block_is_closed_even_with_empty_cells():
    assert refusal("E1 A5 E2 B5 E3 C5", "E4") == (
        4,
        "Rule 4: X has won block E, so it is closed. X may play in block A, B, C, D, F, G, H or I.",
    )


def test_a_move_in_the_wrong_block_is_told_where_to_go():
    assert refusal("E3 C5", "A1") == (
        2,
        "Rule 2: O played cell 5, the centre cell, so X must answer in block E, the centre block."
        " A1 is in block A.",
    )


def test_a_taken_cell_breaks_no_numbered_rule():
    assert refusal("E3 C5", "E3") == (
        None,
        "E3 is already taken. X may play any empty cell in block E.",
    )


def test_a_move_can_break_several_rules_at_once():
    game = Game.from_record(A_IS_WON + " D5")
    assert [rule for rule, _ in game.objections("A1")] == [2, 4, None]


def test_a_refusal_is_worded_in_the_current_language():
    ttt.use_language("ru")
    assert refusal("E3", "A1")[1].startswith("Правило 2")


def test_winning_e_with_e5_gives_a_free_choice():
    game = Game.from_record("E1 A5 E9 I5 E5")
    assert (game.owner("E"), game.forced_block) == ("X", None)
    assert game.allowed_blocks == tuple("ABCDFGHI")


def test_a_full_block_without_a_line_counts_for_nobody():
    game = Game.from_record(FULL_BLOCK)
    assert (game.grid("E"), game.owner("E"), game.scoreboard) == ("OXXXOOOXX", "draw", "....=....")


def test_a_player_sent_to_a_full_block_has_a_free_choice():
    assert Game.from_record(FULL_BLOCK).allowed_blocks == tuple("ABCDFGHI")
    rule, why = refusal(FULL_BLOCK, "E1")
    assert rule == 4
    assert "block E is full" in why


def test_a_move_that_fills_a_block_and_makes_a_line_wins_it():
    game = Game.from_record(FILLS_AND_WINS)
    assert (game.moves[-1].block, game.grid("E"), game.owner("E")) == ("E", "XXOOXXXOX", "X")


def test_three_won_blocks_in_a_line_win_although_other_blocks_are_unfinished():
    game = Game.from_record(ONE_FROM_A_WIN).play("E5")
    assert (game.result, game.winning_line, game.scoreboard) == ("X", ("C", "E", "G"), "X.X.X.X..")
    assert (game.legal_moves(), game.allowed_blocks, game.forced_block) == ((), (), None)
    assert refusal(game.record, "A1")[0] == 5


def test_with_no_line_and_no_legal_move_the_game_is_drawn():
    game = Game.from_record(DRAWN)
    assert (game.result, game.winning_line, game.legal_moves()) == ("draw", None, ())
    assert refusal(DRAWN, "A1") == (
        5,
        "Rule 5: the game is over, and it is a draw. No more moves are allowed.",
    )


def test_three_drawn_blocks_in_a_line_win_nothing():
    game = Game.from_record(THREE_DRAWN)
    assert (game.scoreboard, game.result, game.winning_line) == ("=..=..=O.", None, None)


def test_owning_more_blocks_than_the_opponent_wins_nothing():
    game = Game.from_record(MORE_BLOCKS)
    assert (game.scoreboard, game.result) == ("XXOX=XOXX", "draw")


def test_the_game_goes_on_when_no_scoreboard_line_is_possible_any_more():
    game = Game.from_record(NO_LINE_LEFT)
    assert (game.scoreboard, game.result) == ("OX.XOOXOX", None)
    assert game.legal_moves()


def test_a_move_is_legal_exactly_when_no_rule_objects_to_it(random_games):
    for positions in random_games[:10]:
        for game in positions:
            assert tuple(m for m in MOVES.values() if not game.objections(m)) == game.legal_moves()
            assert game.allowed_blocks == tuple(sorted({m.block for m in game.legal_moves()}))


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_the_rules_do_not_change_when_the_board_is_turned(random_games, symmetry):
    for positions in random_games[:20]:
        for game in positions[::-9]:
            other = game.turned(symmetry)
            assert other.result == game.result
            assert other.scoreboard == turned(game.scoreboard, symmetry)
            assert set(other.legal_moves()) == {m.turned(symmetry) for m in game.legal_moves()}


def test_a_game_survives_being_written_down_copied_or_pickled(random_games):
    for positions in random_games[:30]:
        game = positions[len(positions) // 2]
        for twin in (
            Game.from_record(game.record),
            eval(repr(game)),
            copy.deepcopy(game),
            pickle.loads(pickle.dumps(game)),
        ):
            assert (twin, hash(twin), str(twin)) == (game, hash(game), str(game))
            assert twin != positions[-1]


def test_a_game_never_changes():
    game = Game.from_record("E3")
    game.play("C5")
    assert (game.moves, game.grid("C")) == (("E3",), ".........")
    with pytest.raises(AttributeError):
        game.turn = "X"


def test_a_move_is_its_own_name_and_never_changes():
    move = Move("e3")
    assert (move, str(move), move.block, move.cell, move.points_at) == ("E3", "E3", "E", 3, "C")
    assert pickle.loads(pickle.dumps(move)) is move
    with pytest.raises(AttributeError):
        move.cell = 4


def test_a_game_prints_as_text():
    assert str(Game.from_record(A_IS_WON)).splitlines()[:5] == [
        "+- A:X -+-- B --+-- C --+",
        "| X X X | O . . | O . . |",
        "| . . . | . . . | . . . |",
        "| . . . | . . . | . . . |",
        "+-- D --+-- E --+-- F --+",
    ]


def test_a_game_draws_itself_in_a_notebook():
    picture = Game.from_record("E3 C5")._repr_svg_()
    assert picture.startswith("<svg")
    assert 'data-cell="E3" transform="translate(259 167)" data-mark="X"' in picture
