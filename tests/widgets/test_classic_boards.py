import re

import pytest

import ttt
from ttt import classic
from ttt.classic import StrategyError, prove, strategy_o, strategy_x
from ttt.classic.argument import argument
from ttt.course.chapters import chapter
from ttt.course.running import shown
from ttt.locale import using_language
from ttt.widgets import BeatStrategy, ClassicBoard, Comparison, ProofBoard, SymmetryBoard

PROOF_X = prove(strategy_x, "X")


def words(widget):
    return " ".join(re.sub("<[^>]*>", " ", widget.html().partition("'>")[2]).split())


def test_a_boards_record_is_tidied_and_checked():
    board = ClassicBoard("5,1")
    assert (board.record, board.game.turn) == ("5 1", "X")
    with pytest.raises(ttt.IllegalMoveError):
        board.record = "5 5"


def test_a_strategys_board_takes_only_games_that_it_can_show():
    board = ProofBoard(PROOF_X, "5 1")
    board.record = "5 1 9"
    for record, why in [("5 2", "must begin with 5 1"), ("5 1 3", "does not follow")]:
        with pytest.raises(StrategyError, match=why):
            board.record = record
    assert board.record == "5 1 9"


def test_there_is_no_proof_board_for_a_strategy_that_can_lose():
    with pytest.raises(StrategyError, match="O can lose") as refusal:
        ProofBoard(prove(classic.priority_rules, "O", "1 5 9"))
    assert refusal.value.game.result == "X"


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: ProofBoard(PROOF_X, "5 1 9 3", claim="win"), "The claim “win” is false"),
        (lambda: ProofBoard(PROOF_X, "5 2", claim="draw"), "The claim “draw” is false"),
        (lambda: ProofBoard(PROOF_X, claim="loss"), "Say win or draw"),
        (lambda: ProofBoard(strategy_x), "needs what classic.prove returns"),
        (lambda: SymmetryBoard("1"), "changes when it is turned"),
    ],
)
def test_a_false_claim_or_a_wrong_argument_is_refused(make, why):
    with pytest.raises(ttt.InputError, match=why):
        make()


def test_a_proof_board_may_start_where_the_game_is_over():
    assert "X wins, with cells 3, 5 and 7." in words(ProofBoard(PROOF_X, "5 2 7 1 3"))


def test_the_whole_proof_states_the_tally_that_prove_found():
    assert "1480 games: O wins 816, draws 664" in words(ProofBoard(prove(strategy_o, "O")))


def test_a_readers_clause_is_named_by_its_function_and_stays_text():
    def lowest(game):
        """Take the <b>first</b> cell."""
        return game.legal_moves()[0]

    html = BeatStrategy(classic.Strategy(classic.win, lowest), "X").html()
    assert "“lowest”: Take the &lt;b&gt;first&lt;/b&gt; cell." in html


@pytest.mark.slow
def test_the_comparison_writes_numbers_as_the_language_does():
    assert "Ways to make the first four moves 3,024 55,080" in words(Comparison())
    with using_language("ru"):
        assert "Всех возможных партий 255 168 не сосчитать" in words(Comparison())


def test_the_chapter_draws_the_proof_for_x_in_order_and_leaves_out_no_case():
    boards = [b for b in shown(chapter("proof")) if isinstance(b, ProofBoard)]
    records = [board.record for board in boards]
    assert records[:5] == ["5 2", "5 1", "5 1 9 2", "5 1 9 3", "5 1 9 6"]
    assert records[-2:] == ["", ""]
    for proof, starts in [(PROOF_X, records[:5]), (prove(strategy_o, "O"), records[5:-2])]:
        for step in argument(proof.cases, proof.player).walk():
            assert step.splits or step.cases[-1].game.record.startswith(tuple(starts))
