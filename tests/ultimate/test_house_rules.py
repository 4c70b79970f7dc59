"""The three house rules, one at a time and together."""

import pickle

import pytest

import ttt
from ttt.geometry import BLOCKS, LINES, SYMMETRIES
from ttt.ultimate import Game, Rules, habits, players, solve, tips
from ttt.ultimate.card import HOUSE_CARD
from ttt.ultimate.house import EVERY_RULES
from ttt.ultimate.picture import status

OPEN = Rules(play_in_won_blocks=True)
BOTH = Rules(drawn_blocks_count=True)
MOST = Rules(most_blocks_wins=True)
A_IS_WON = "A2 B1 A3 C1 A1"
I_IS_FULL = "I9 I6 F9 I7 G9 I1 A9 I2 B9 I5 E3 C9 I4 D9 I3 C5 E6 F5 E9 I8 H9"
DRAWN_H, FIVE_TO_FOUR = HOUSE_CARD[3].record, HOUSE_CARD[5].record


def refereed(moves, rules):
    """The legal moves and the result, worked out from the rules' words and nothing else."""
    cells, owners = {}, {}

    def has_line(holds):
        return any(all(map(holds, line)) for line in LINES)

    for number, move in enumerate(moves):
        block, cells[move] = move[0], "XO"[number % 2]
        own = {int(cell[1]): mark for cell, mark in cells.items() if cell[0] == block}
        if has_line(lambda place: own.get(place) == cells[move]):  # noqa: B023
            owners.setdefault(block, cells[move])
        elif len(own) == 9:
            owners.setdefault(block, "XO" if rules.drawn_blocks_count else "")
    lines = [p for p in "XO" if has_line(lambda at: p in owners.get(BLOCKS[at - 1], ""))]  # noqa: B023
    if lines:
        return [], lines[0] if len(lines) == 1 else "draw"
    playable = [b for b in BLOCKS if rules.play_in_won_blocks or b not in owners]
    empty = [f"{b}{cell}" for b in playable for cell in range(1, 10) if f"{b}{cell}" not in cells]
    if empty:
        sent = [cell for cell in empty if moves and cell[0] == BLOCKS[int(moves[-1][1]) - 1]]
        return sent or empty, None
    x, o = (list(owners.values()).count(player) for player in "XO")
    return [], "draw" if x == o or not rules.most_blocks_wins else "X" if x > o else "O"


@pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)
def test_every_set_of_rules_agrees_with_a_plain_referee(house_games, rules):
    for positions in house_games[rules]:
        for game in positions[20::4] + positions[-2:]:
            assert (list(game.legal_moves()), game.result) == refereed(game.moves, rules), game
            assert set(game.allowed_blocks) == {move.block for move in game.legal_moves()}


def test_the_seeded_games_end_in_every_way_that_their_rules_allow(house_games):
    endings = {
        rules: {status(positions[-1]).key for positions in games}
        for rules, games in house_games.items()
    }
    assert endings[Rules()] == endings[OPEN] == {"board.won", "board.drawn"}
    assert "house.both_lines" in endings[BOTH]
    assert endings[MOST] == {"board.won", "board.drawn", "house.won_by_count"}


def test_a_player_sent_to_a_won_block_must_play_there():
    game = Game(A_IS_WON, rules=OPEN)
    assert game.legal_moves() == ("A4", "A5", "A6", "A7", "A8", "A9")
    assert (game.forced_block, game.owner("A"), game.is_closed("A")) == ("A", "X", False)
    with pytest.raises(ttt.IllegalMoveError, match=r"^Rule 2: .* stays open until it is full\.$"):
        game.play("B5")


def test_a_won_block_keeps_its_first_owner_whoever_that_was():
    x_first = Game(f"{A_IS_WON} A7 G1 A8 H1 A9", rules=OPEN)
    o_first = Game("D1 A7 G1 A8 H1 A9 I2 B1 A2 B4 D3 C1 A3 C6 F2 B7 G5 E1 A1", rules=OPEN)
    assert x_first.grid("A") == o_first.grid("A") == "XXX...OOO"
    assert (x_first.owner("A"), o_first.owner("A")) == ("X", "O")
    assert x_first.scene()["strokes"] == [("X", "A1", "A3")]
    assert x_first.scene()["unclosed"] == ["A"]


def test_only_a_full_block_gives_a_free_choice_and_that_includes_won_blocks():
    game = Game(I_IS_FULL, rules=OPEN)
    assert (game.owner("E"), game.allowed_blocks) == ("X", tuple("ABCDEFGH"))
    assert str(game.objections("I1")[0][1]).startswith("Rule 4: block I is full")


def test_a_drawn_block_finishes_a_line():
    assert Game(DRAWN_H).result is None
    game = Game(DRAWN_H, rules=BOTH)
    assert (game.result, game.winning_line, game.owner("H")) == ("X", ("G", "H", "I"), "draw")


def test_more_blocks_win_a_game_with_no_line():
    assert Game(FIVE_TO_FOUR).result == "draw"
    game = Game(FIVE_TO_FOUR, rules=MOST)
    assert (game.result, game.winning_line) == ("X", None)
    assert str(game).splitlines()[-2:] == [
        "X wins with more blocks: 5 to 4.",
        "House rule: if the moves run out with no line, the player with more blocks wins.",
    ]


def test_a_game_keeps_its_rules_when_it_is_copied_turned_or_written_down():
    game = Game(f"{A_IS_WON} A5", rules=OPEN)
    assert pickle.loads(pickle.dumps(game)) == eval(repr(game)) == game
    assert game.turned(SYMMETRIES[2]) == Game("I8 H9 I7 G9 I9 I5", rules=OPEN)
    assert Game("E5", rules=OPEN) != Game("E5") == Game("E5", rules=Rules())
    assert Game("play.html#moves=A2-B1-A3-C1-A1-A5&rules=play-in-won-blocks&v=1") == game


@pytest.mark.parametrize(
    ("record", "rules", "ending"),
    [
        (
            f"{A_IS_WON} A5",
            None,
            "is full. In Python, those rules are Rules(play_in_won_blocks=True).",
        ),
        ("Ab Ba Ac Ca Aa Ae", MOST, "Rules(play_in_won_blocks=True, most_blocks_wins=True)."),
        (f"{A_IS_WON} B5", OPEN, "is allowed. In Python, those rules are Rules()."),
        (f"{DRAWN_H} E1", BOTH, "is allowed. In Python, those rules are Rules()."),
        (f"{A_IS_WON} A5 A6", None, "O may play in block B, C, D, E, F, G, H or I."),
    ],
)
def test_a_record_that_only_other_rules_allow_is_told_which(record, rules, ending):
    with pytest.raises(ttt.IllegalMoveError, match="Move") as refusal:
        Game(record, rules=rules)
    assert str(refusal.value).endswith(ending)


@pytest.mark.parametrize(
    "ask",
    [
        solve,
        *(player for player in players.LADDER if player is not players.random),
        players.planner,
        *(lambda game, tip=tip: tip(game, "E1") for tip in tips.TIPS.values()),
        lambda game: tips.broken(game, "E1"),
        lambda game: tips.explain(3, game, "E1"),
        lambda game: habits.stake(game, "A"),
        lambda game: habits.count(game, "X"),
        habits.danger,
    ],
)
def test_whatever_knows_only_the_books_rules_refuses_others(ask):
    with pytest.raises(ttt.InputError, match=r"Rules\(most_blocks_wins=True\).*only the book’s"):
        ask(Game("E5", rules=MOST))


def test_bad_rules_are_refused_by_name():
    with pytest.raises(ttt.InputError, match="most_blocks_wins must be True or False, not 'no'"):
        Rules(most_blocks_wins="no")
    with pytest.raises(ttt.InputError, match=r"rules must be made by Rules.* type str"):
        Game(rules="most-blocks-wins")
    with pytest.raises(ttt.InputError, match="no house rule “most-blocks”"):
        Game("#moves=E5&rules=most-blocks")
