"""The front end's walk through the classic game's graphs, against Python's rules."""

import pytest

from ttt import classic
from ttt.classic import Game, prove, strategy_o, strategy_x
from ttt.classic.commentary import threat_marks
from ttt.widgets import ClassicBoard
from ttt.widgets.classic.graph import strategy_games, whole_game

# Every position that a graph leads to, once for each record or once for each set of marks.
WALK = """([graph, byRecord]) => {
    const found = {};
    const visit = (spot) => {
        const grid = [..."123456789"].map((cell) => spot.marks[cell] ?? ".").join("");
        const key = byRecord ? spot.record : grid;
        if (key in found) return;
        found[key] = {
            record: spot.record, grid, result: spot.node.result ?? null,
            choices: spot.choices.map(Number), tones: Object.keys(spot.scene.tones),
        };
        for (const cell of spot.choices) visit(spot.play(cell));
    };
    visit(new Spot(graph));
    return Object.values(found);
}"""


@pytest.fixture
def walk(node):
    def through(nodes, by_record):
        graph = {**ClassicBoard()._props(), "nodes": nodes}
        return node(["classic/walk"], WALK, [[graph, by_record]])[0]

    return through


def test_the_browser_finds_every_position_of_the_game_and_pythons_result_for_it(walk):
    spots = walk(whole_game(), by_record=False)
    assert {spot["grid"] for spot in spots} == classic.positions()
    for spot in spots:
        game = Game.from_record(spot["record"])
        assert (spot["result"], tuple(spot["choices"])) == (game.result, game.legal_moves())


@pytest.mark.parametrize(
    ("strategy", "player", "games"), [(strategy_x, "X", 224), (strategy_o, "O", 1480)]
)
def test_the_folded_proof_unfolds_to_exactly_the_games_that_python_tried(
    walk, strategy, player, games
):
    proof = prove(strategy, player)
    spots = walk(strategy_games(proof, proof.cases, argued=True), by_record=True)
    assert sum(bool(spot["result"]) for spot in spots) == games
    for spot in spots:
        game = Game.from_record(spot["record"])
        allowed = proof.strategy(game) if game.turn == proof.player else game.legal_moves()
        assert (spot["result"], tuple(spot["choices"])) == (game.result, allowed)
        assert set(spot["tones"]) == set(threat_marks(game)["tones"])
