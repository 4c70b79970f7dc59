"""Move for move against an independent implementation of the rules."""

import pytest

from ttt.geometry import BLOCKS

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed on this platform")

RETURNS = {"X": [1, -1], "O": [-1, 1], "draw": [0, 0]}


def cells(state, block):
    return [f"{block}{action + 1}" for action in state.legal_actions()]


@pytest.mark.slow
def test_two_thousand_games_go_the_same_way_in_open_spiel(random_games):
    rules = pyspiel.load_game("ultimate_tic_tac_toe")
    for positions in random_games:
        state, sent_to = rules.new_initial_state(), None
        for game, move in zip(positions, positions[-1].moves, strict=False):
            assert not state.is_terminal()
            assert "XO"[state.current_player()] == game.turn
            if game.forced_block:
                offered = cells(state, sent_to)
            else:  # there a free choice is two actions: block, then cell
                offered = [
                    m for b in state.legal_actions() for m in cells(state.child(b), BLOCKS[b])
                ]
                state.apply_action(BLOCKS.index(move.block))
            assert tuple(offered) == game.legal_moves(), game.record
            state.apply_action(move.cell - 1)
            sent_to = BLOCKS[move.cell - 1]
        assert state.is_terminal()
        assert state.returns() == RETURNS[positions[-1].result]
