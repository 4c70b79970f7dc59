import pytest

import ttt
from ttt import classic
from ttt.classic import Game, StrategyError, prove, strategy_o, strategy_x
from ttt.locale import using_language


@pytest.mark.parametrize(
    ("strategy", "player", "figures"),
    [
        (strategy_x, "X", (224, 208, 16, 0)),
        (strategy_o, "O", (1480, 816, 664, 0)),
        (classic.priority_rules, "X", (46048, 27456, 16704, 1888)),
        (classic.priority_rules, "O", (40000, 15968, 17600, 6432)),
        (classic.any_cell, "X", (255168, 131184, 46080, 77904)),
    ],
)
def test_every_reply_and_every_choice_is_counted(strategy, player, figures):
    proof = prove(strategy, player)
    assert (proof.games, proof.wins, proof.draws, proof.losses) == figures
    assert (proof.counterexample is None) == (proof.losses == 0)


@pytest.mark.parametrize(("strategy", "player"), [(strategy_x, "X"), (strategy_o, "O")])
def test_neither_strategy_lets_a_forced_win_slip(strategy, player):
    choices = prove(strategy, player).choices
    assert len(choices) > 100
    for moves, cells in choices.items():
        game = Game.from_record(" ".join(map(str, moves)))
        assert set(cells) <= set(classic.solve(game).best_moves), game


def test_the_books_strategies_answer_twins_alike_and_one_that_goes_by_numbers_does_not():
    def by_numbers(game):
        free = [cell for cell in (5, 1, 3, 7, 9, 2, 4, 6, 8) if cell in game.legal_moves()]
        return (classic.win(game) or classic.block(game) or free)[0]

    proofs = prove(strategy_x, "X"), prove(strategy_o, "O", "5 1"), prove(by_numbers, "O")
    assert [proof.answers_twins_alike for proof in proofs] == [True, True, False]
    assert [prove(by_numbers, "O", side).losses for side in "24"] == [0, 0]
    assert prove(by_numbers, "O", "8").counterexample.record == "8 5 1 3 7 4 9"


def test_the_counterexample_is_a_shortest_lost_game_that_follows_the_strategy():
    lost = prove(classic.priority_rules, "O").counterexample
    assert (lost.result, len(lost.moves)) == ("X", 7)
    game = Game()
    for cell in lost.moves:
        assert game.turn == "X" or cell in classic.priority_rules(game)
        game = game.play(cell)


@pytest.mark.parametrize(
    "first_free",
    [
        lambda game: game.legal_moves()[0],
        lambda game: str(game.legal_moves()[0]),
        lambda game: {game.legal_moves()[0]},
        lambda game: (cell for cell in game.legal_moves()[:1] * 2),
    ],
)
def test_a_readers_strategy_may_return_one_move_or_several(first_free):
    proof = prove(first_free, "x")
    assert (proof.wins, proof.draws, proof.losses) == (83, 16, 58)
    assert len(proof.counterexample.moves) == 6


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (None, "gave no move"),
        ([], "gave no move"),
        (5, "chose cell 5, which is already taken"),
        ([2, 5], "chose cell 5, which is already taken"),
        (0, "“0” is not a move"),
        ("centre", "“centre” is not a move"),
    ],
)
def test_no_move_or_an_illegal_one_is_an_error_that_shows_the_position(answer, why):
    def mine(game):
        return answer if game.moves else 5

    with pytest.raises(StrategyError, match=f"The strategy mine .*{why}") as failure:
        prove(mine, "X")
    assert "after the moves 5 1:\nO . .\n. X .\n. . ." in str(failure.value)
    assert failure.value.game.record == "5 1"


def test_a_strategy_that_crashes_keeps_its_own_error_and_gains_the_position():
    with pytest.raises(IndexError) as failure:
        prove(lambda game: game.moves[-1], "X")
    assert "the empty board" in failure.value.__notes__[0]


@pytest.mark.parametrize(
    ("strategy", "player", "why"),
    [(strategy_x, "Z", "“Z” is not a player"), ((5,), "X", "a function that takes a game")],
)
def test_prove_refuses_what_is_not_a_strategy_or_a_player(strategy, player, why):
    with pytest.raises(ttt.InputError, match=why):
        prove(strategy, player)


def test_a_proof_may_start_from_any_position():
    assert prove(strategy_x, "X", "5 2").wins == 22
    assert prove(strategy_o, "O", "1 4 2 5 3").counterexample.record == "1 4 2 5 3"


def test_a_proof_reads_as_a_sentence_in_either_language():
    proof = prove(strategy_x, "X")
    assert repr(proof) == "224 games: X wins 208, draws 16 and loses 0. The strategy never loses."
    with using_language("ru"):
        assert repr(proof).startswith(
            "224 партии. Побед у крестиков: 208, ничьих: 16, поражений: 0."
        )
