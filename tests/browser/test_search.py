"""The opponent's search, loaded from its source, against the readable rules and the solver."""

import random
from pathlib import Path

import pytest

import ttt
from ttt.geometry import BLOCKS, FREE
from ttt.ultimate import Game, solve

WIN_IN_ONE = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7"
ALL_LOSE = "I6 F9 I4 D9 I5 E9 D4 D1 A6 F7 G6 F8 H6 C9 D6 B9 D5 E8 H5 E7 G5 C7 G4 B7 A5 B8 H2 C8 H3"
ONLY_E7_WINS = (
    "F9 I6 F7 G6 F3 C8 H5 E4 D8 H2 B4 D4 D6 F1 A8 H1 A3 C1 A7 G2 B9 I1 A1 A2 B1 A9 I3 C9 "
    "I2 B7 G9 I8 H7 G7 G1 A4 D2 B2 B6 F4 D3 C4 D1 A5 E3 C7 G5 E1 A6 F5 E6 F6 E5 E2 B5"
)
LOAD = """async () => {
    for (const name of ["position", "tree", "think", "review", "runner"])
        Object.assign(window, await import(`./${name}.js`));
    window.tree = new Tree();
    window.finish = (steps) => { for (;;) { const s = steps.next(); if (s.done) return s.value; } };
}"""


@pytest.fixture
def engine(page, serve):
    """A page that holds the search's exports, a `tree`, and `finish(steps)`."""
    address = serve(Path(ttt.__file__).parents[1] / "frontend" / "src" / "search")
    page.route(
        address,
        lambda route: route.fulfill(body="<link rel=icon href=data:,>", content_type="text/html"),
    )
    page.goto(address)
    page.evaluate(LOAD)
    return page


def run(engine, job, records, **question):
    return engine.evaluate(
        f"""([records, question]) => records.map((record, seed) =>
            finish({job}(tree, {{seed, moves: record.match(/\\w+/g) ?? [], ...question}})))""",
        [records, question],
    )


def random_game(seed):
    rng, positions = random.Random(seed), [Game()]
    while moves := positions[-1].legal_moves():
        positions.append(positions[-1].play(rng.choice(moves)))
    return positions


def empty_cells(game):
    return sum(game.grid(block).count(FREE) for block in BLOCKS if not game.owner(block))


def endgames(count, empty):
    games = (
        next((g for g in random_game(n) if empty_cells(g) <= empty), None) for n in range(count)
    )
    return [game for game in games if game and not game.result]


def wins_in_one(game):
    return [move for move in game.legal_moves() if game.play(move).result == game.turn]


def test_bitboards_give_the_moves_and_results_of_the_rules_in_2000_games(engine):
    games = [random_game(seed) for seed in range(2000)]
    found = engine.evaluate(
        """records => records.map(record => {
            const position = positionAfter([]);
            const lists = record.split(" ").map(name => {
                play(position, moveNamed(name));
                return legalMoves(position).map(nameOf).join("");
            });
            const winner = hasWon(position, 0) ? "X" : hasWon(position, 1) ? "O" : null;
            return `${lists} ${winner ?? (!allowedBlocks(position) && "draw")}`;
        })""",
        [positions[-1].record for positions in games],
    )
    for positions, fast in zip(games, found, strict=True):
        lists = ",".join("".join(game.legal_moves()) for game in positions[1:])
        assert fast == f"{lists} {positions[-1].result}", positions[-1].record


def test_bitboards_see_a_win_in_one_exactly_when_there_is_one(engine):
    games = [game for seed in range(300) for game in random_game(seed)[30:-1]]
    found = engine.evaluate(
        """records => records.split(",").map(record => winInOne(positionAfter(record.split(" "))))
            .map(move => move === NO_MOVE ? "" : nameOf(move)).join()""",
        ",".join(game.record for game in games),
    )
    for game, move in zip(games, found.split(","), strict=True):
        assert move in (wins_in_one(game) or [""]), game.record


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_every_level_takes_a_win_in_one_and_moves_when_all_moves_lose(engine, level):
    assert run(engine, "reply", [WIN_IN_ONE] * 5, level=level) == ["E5"] * 5
    lost = Game.from_record(ALL_LOSE)
    assert set(run(engine, "reply", [ALL_LOSE] * 5, level=level)) <= set(lost.legal_moves())


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_level_answers_with_a_legal_move_all_through_a_game(engine, level):
    games = [game for seed in range(4) for game in random_game(seed)[:-1]]
    moves = run(engine, "reply", [game.record for game in games], level=level)
    for game, move in zip(games, moves, strict=True):
        assert move in (wins_in_one(game) or game.legal_moves()), game.record


def test_the_search_proves_the_solvers_value_and_plays_one_of_its_best_moves(engine):
    games = endgames(300, empty=16)
    found = run(engine, "search", [game.record for game in games], budget={"simulations": 10**6})
    for game, finding in zip(games, found, strict=True):
        solution = solve(game)
        assert (finding["proved"], finding["score"] * 2 - 1) == (True, solution.value), game.record
        assert finding["move"] in solution.best_moves, game.record
    assert {finding["score"] for finding in found} == {0, 0.5, 1}


def test_a_search_cut_short_claims_no_false_proof(engine):
    games = endgames(200, empty=18)
    found = run(engine, "search", [game.record for game in games], budget={"simulations": 300})
    assert {finding["proved"] for finding in found} == {True, False}
    for game, finding in zip(games, found, strict=True):
        if finding["proved"]:
            assert finding["score"] * 2 - 1 == solve(game).value, game.record


def test_the_top_level_finds_the_one_winning_move_though_it_gives_a_free_choice(engine):
    assert run(engine, "reply", [ONLY_E7_WINS], level=4) == ["E7"]


def test_a_seed_repeats_a_search_and_another_seed_varies_it(engine):
    budget = {"simulations": 2000}
    first, again = run(engine, "search", ["E5", "E5"], budget=budget, seed=7)
    [other] = run(engine, "search", ["E5"], budget=budget, seed=8)
    assert first == again != other
    assert first["simulations"] == 2000


def test_a_full_tree_stops_growing_and_the_search_goes_on(engine):
    engine.evaluate("() => { tree = new Tree(500); }")
    [finding] = run(engine, "search", ["E5"], budget={"simulations": 20_000})
    assert finding["simulations"] == 20_000
    assert finding["move"] in Game.from_record("E5").legal_moves()
    assert 400 < engine.evaluate("tree.size") <= 500


def test_the_tree_takes_30_megabytes(engine):
    size = "Object.values(tree).reduce((sum, part) => sum + (part.byteLength ?? 0), 0)"
    assert round(engine.evaluate(size) / 1e6) == 30


def test_a_new_order_stops_an_endless_one(engine):
    reports = engine.evaluate(
        """async () => {
            const reports = [], take = runner(report => reports.push(report));
            const ask = (id, budget) =>
                take({id, job: "search", question: {moves: [], budget, seed: 1}});
            const endless = ask(1, {});
            await new Promise(resolve => setTimeout(resolve, 50));
            await Promise.all([endless, ask(2, {simulations: 1000})]);
            return reports.map(({id, answer}) => [id, answer.simulations]);
        }"""
    )
    assert reports == [[2, 1000]]


def test_what_a_review_calls_proved_the_solver_confirms(engine):
    games = [random_game(seed) for seed in (1, 2)]
    reviews = run(engine, "review", [positions[-1].record for positions in games], sides=[0, 1])
    for positions, review in zip(games, reviews, strict=True):
        standings = list(zip(positions, review["standings"], strict=True))
        assert not review["standings"][0]["proved"]
        proved = [(g, s["score"]) for g, s in standings if s["proved"] and empty_cells(g) <= 20]
        assert len(proved) >= 3
        for game, score in proved:
            assert (score * 2 - 1) * (1 if game.turn == "X" else -1) == solve(game).value

        assert 1 <= len(review["turningPoints"]) <= 3
        for point in review["turningPoints"]:
            before = positions[point["index"]]
            assert point["played"] == positions[point["index"] + 1].moves[-1] != point["better"]
            assert point["better"] in before.legal_moves()
            assert point["withBetter"]["score"] > point["withPlayed"]["score"]


def test_a_review_blames_only_the_sides_asked_about(engine):
    [review] = run(engine, "review", [WIN_IN_ONE], sides=[1])
    assert {point["index"] % 2 for point in review["turningPoints"]} == {1}
