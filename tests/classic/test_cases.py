import pytest

from ttt.classic import prove, strategy_o, strategy_x


def splits(case):
    return {branch.cells: branch.tally for branch in case.branches}


def test_the_proof_for_x_has_the_cases_of_the_chapter():
    cases = {case.game.record: case for case in prove(strategy_x, "X").cases.walk()}
    assert splits(cases["5"]) == {(1, 3, 7, 9): (30, 4, 0), (2, 4, 6, 8): (22, 0, 0)}
    assert splits(cases["5 1"]) == {(9,): (30, 4, 0)}
    assert splits(cases["5 1 9"]) == {(2, 4): (6, 0, 0), (3, 7): (3, 2, 0), (6, 8): (6, 0, 0)}


@pytest.mark.parametrize(
    ("strategy", "player", "tally"),
    [(strategy_x, "X", (208, 16, 0)), (strategy_o, "O", (816, 664, 0))],
)
def test_folding_loses_no_game(strategy, player, tally):
    assert prove(strategy, player).cases.tally == tally


def test_mirror_images_stay_apart_when_the_strategy_treats_them_differently():
    def lopsided(game):
        return 8 if game.record == "5 2" else strategy_x(game)

    proof = prove(lopsided, "X")
    assert list(splits(proof.cases.branches[0])) == [(1, 3, 7, 9), (2,), (4, 6, 8)]
    assert proof.cases.tally == (proof.wins, proof.draws, proof.losses)
