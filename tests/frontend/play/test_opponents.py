"""Each animal plays as its line says, and the chapter's claims about the ladder hold."""

import re
from itertools import pairwise
from statistics import mean, median

import pytest

from tests.paths import ROOT
from ttt.ultimate import Game, Move
from ttt.widgets.play import LEVELS

pytestmark = pytest.mark.slow

SNAIL, CHICK, FROG, RABBIT, HEDGEHOG, CAT, FOX, BEAR, TIGER, OWL, OCTOPUS, DRAGON = LEVELS
MODULES = ["search/tree", "search/moves", "search/levels", "ultimate/rules"]
BEFORE = """const tree = new Tree();
const finish = (steps) => { for (;;) { const s = steps.next(); if (s.done) return s.value; } };
// How many moves long the line is that the search has looked at most.
const depthFrom = (node) => {
    const length = tree.childCount[node];
    const children = Array.from({ length }, (_, n) => tree.firstChild[node] + n);
    children.sort((a, b) => tree.visits[b] - tree.visits[a]);
    return length ? 1 + depthFrom(children[0]) : 0;
}"""


@pytest.fixture(scope="module")
def replies(node):
    """`replies(level, games)` is the animal's move in each game, and how far it looked."""

    def ask(level, games):
        asked = [{"moves": game.moves, "level": level, "seed": n} for n, game in enumerate(games)]
        answer = """asked => (
            {move: finish(reply(tree, asked)), depth: depthFrom(0), positions: tree.size})"""
        return node(MODULES, answer, asked, before=BEFORE)

    return ask


@pytest.fixture(scope="module")
def share(replies, random_games):
    """`share(level, habit)` is how often the animal's move fits a habit, where it has a choice."""

    def measure(level, habit):
        games = [
            game
            for positions in random_games[:25]
            for game in positions[20:-1]
            if len({habit(game, move) for move in game.legal_moves()}) == 2 and not can_win(game)
        ]
        assert len(games) >= 30
        found = replies(level, games)
        return mean(habit(game, one["move"]) for game, one in zip(games, found, strict=True))

    return measure


@pytest.fixture(scope="module")
def middle_games(random_games):
    return [positions[10 + n % 25] for n, positions in enumerate(random_games[:50])]


def can_win(game):
    return any(game.play(move).result == game.turn for move in game.legal_moves())


def wins_a_block(game, move):
    return game.play(move).owner(move[0]) == game.turn


def gives_a_free_choice(game, move):
    return bool(game.play(move).owner(Move(move).points_at))


def gives_the_game(game, move):
    return can_win(game.play(move))


def test_the_snail_picks_any_cell_alike(replies):
    moves = [one["move"] for one in replies(SNAIL, [Game("E3")] * 900)]
    assert all(70 < moves.count(move) < 130 for move in Game("E3").legal_moves())


def test_no_animal_misses_a_move_that_wins_the_game(replies, random_games):
    games = [positions[-2] for positions in random_games[:30] if positions[-1].result != "draw"]
    for level in LEVELS:
        for game, one in zip(games, replies(level, games), strict=True):
            assert game.play(one["move"]).result == game.turn, (level, game.record)


def test_the_chick_usually_misses_a_block_the_rabbit_grabs_it_and_the_fox_may_pass(share):
    assert share(CHICK, wins_a_block) < 0.5
    assert share(RABBIT, wins_a_block) > 0.65
    assert 0.1 < 1 - share(FOX, wins_a_block) < 0.5


def test_the_frog_seldom_gives_a_free_choice(share):
    assert share(FROG, gives_a_free_choice) < 0.15 < share(SNAIL, gives_a_free_choice)


def test_the_hedgehog_checks_whether_you_could_win_the_game(share):
    assert share(HEDGEHOG, gives_the_game) < 0.05 < share(SNAIL, gives_the_game)


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [(FROG, 1, 1), (CAT, 3, 4), (FOX, 4, 5), (BEAR, 5, 7), (TIGER, 7, 9)],
)
def test_an_animal_thinks_as_many_moves_ahead_as_it_says(replies, middle_games, level, least, most):
    assert least <= median(one["depth"] for one in replies(level, middle_games)) <= most


@pytest.mark.parametrize(("level", "least"), [(OWL, 2000), (OCTOPUS, 20_000)])
def test_the_owl_and_the_octopus_go_through_thousands(replies, middle_games, level, least):
    positions = median(one["positions"] for one in replies(level, middle_games[:15]))
    assert least < positions < 5 * least


def test_the_dragon_thinks_for_a_second(node):
    assert node(MODULES, "level => BUDGETS.get(level)", [DRAGON]) == [{"milliseconds": 1000}]


def test_each_animal_up_to_the_tiger_beats_the_one_before(node):
    """The slower ones above it are matched by benchmarks/levels.py."""
    score = """([weaker, stronger]) => {
        let points = 0;
        for (let n = 0; n < 50; n++) {
            const side = "XO"[n % 2];
            let game = new Game();
            while (!game.result) {
                const [{ moves }, level] = [game, game.turn === side ? stronger : weaker];
                const seed = 100 * n + moves.length;
                game = game.play(finish(reply(tree, { moves, level, seed })));
            }
            points += game.result === side ? 1 : game.result === "draw" ? 0.5 : 0;
        }
        return points / 50;
    }"""
    pairs = list(pairwise(LEVELS[: LEVELS.index(TIGER) + 1]))
    assert min(node(MODULES, score, pairs, before=BEFORE)) > 0.6


def test_a_hint_is_usually_proved_only_near_the_end_of_a_game(node):
    proved = """seed => {
        let game = new Game();
        for (let n = seed; !game.result; n += 10)
            game = game.play(finish(reply(tree, { moves: game.moves, level: 2, seed: n })));
        const budget = { simulations: 150_000 };
        return [game.moves.slice(0, 15), game.moves.slice(0, -5)].map(
            moves => finish(search(tree, { moves, budget, seed: 1 })).proved);
    }"""
    assert node(MODULES, proved, [1, 2, 3], before=BEFORE) == [[False, True]] * 3


@pytest.mark.parametrize("chapter", ["play.md", "ru/play.md"])
def test_x_wins_the_game_that_the_chapter_gives_for_typing_in(chapter):
    (record,) = re.findall(r"^`(.*\d)`$", (ROOT / "book" / chapter).read_text("utf-8"), re.M)
    assert Game(record).result == "X"
