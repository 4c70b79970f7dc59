"""The browser's copy of the rules, records, links and tips, from its source, against Python."""

import json
import random
from urllib.parse import quote

import pytest

import ttt
from ttt.geometry import BLOCKS
from ttt.locale import catalogue
from ttt.records import SEPARATORS
from ttt.ultimate import Game, Rules, habits, overlays, tips, trick
from ttt.ultimate.house import EVERY_RULES
from ttt.ultimate.notation import MOVES
from ttt.ultimate.picture import status

MODULES = [
    "core/messages",
    "board/link",
    *(
        f"ultimate/{name}"
        for name in (
            "habits",
            "house",
            "overlays",
            "picture",
            "reading",
            "records",
            "tips",
            "trick",
        )
    ),
]
REFUSING = """const refusing = (read) => {
    try { return read(); }
    catch (error) { if (error instanceof RecordError) return error.message; throw error; }
}"""
COMPASS = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"]
SCRAPS = f"AEeXOЕх0159 #\n\0\t\x1c\x85\xa0{{}}<ß٣😀&=%+{SEPARATORS}"


@pytest.fixture
def mirror(node):
    """`mirror(function, values)` maps a JavaScript function over the values."""
    before = f'useMessages("en", {json.dumps(catalogue("en"))}); {REFUSING}'
    return lambda function, values: node(MODULES, function, values, before=before)


@pytest.fixture(scope="module")
def positions(random_games):
    """Every position of a hundred seeded games."""
    found = [game for positions in random_games[:100] for game in positions]
    assert {game.result for game in found} == {None, "X", "O", "draw"}
    return found


def in_other_notations(game):
    """The game as other programs write it, with the words that name each notation."""
    pairs = [divmod(list(MOVES).index(move), 9) for move in game.moves]
    squares = [(b // 3 * 3 + c // 3, b % 3 * 3 + c % 3) for b, c in pairs]
    actions = "".join(f"{'XO'[n % 2]}{9 * b + c}" for n, (b, c) in enumerate(pairs))
    return {
        " ".join(f"{COMPASS[b]}/{COMPASS[c]}" for b, c in pairs): "compass",
        " ".join("ABCDEFGHI"[b] + "abcdefghi"[c] for b, c in pairs): "pairs of letters",
        " ".join(f"{b + 1}-{c + 1}" for b, c in pairs) + " 1-0": "digits from 1",
        ", ".join(f"{b}{c}" for b, c in pairs): "digits from 0",
        "\n".join(f"{row} {column}" for row, column in squares): "columns, from 0",
        str([(row + 1, column + 1) for row, column in squares]): "columns, from 1",
        f"https://uttt.ai/init?actions={actions}": "uttt.ai",
        f'[X "😀"]\n{game.record} 1/2-1/2': "",
        f"play.html#moves={'-'.join(game.moves)}&v=1": "",
    }


def mangled(text, dice):
    signs = list(text)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(signs) + 1)
        signs[at : at + dice.randint(0, 2)] = dice.choices(SCRAPS, k=dice.randint(0, 3))
    return "".join(signs)


def read(record, rules=None):
    """The game's record or the error, less the name that Python has for other rules."""
    try:
        return Game.from_record(record, rules).record
    except ttt.InputError as error:
        return str(error).partition(" In Python, ")[0]


def as_data(game):
    return [game.record, " ".join(game.rules.names)]


def under(rules, positions, house_games):
    """Positions with these rules: every last one, and many others."""
    games = house_games[rules]
    found = [game for one in games[:8] for game in one[:-1]] + [one[-1] for one in games]
    return found if rules.names else found + positions


@pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)
def test_every_position_has_pythons_moves_picture_and_status(mirror, positions, house_games, rules):
    games = under(rules, positions, house_games)
    found = mirror(
        """given => (game => [
            game.legalMoves, game.result, sceneOf(game), statusOf(game), noticeOf(game.rules),
        ])(fromRecord(...given))""",
        list(map(as_data, games)),
    )
    for game, seen in zip(games, found, strict=True):
        words = [str(status(game)), str(game.rules.notice())]
        expected = [game.legal_moves(), game.result, game.scene(), *words]
        assert seen == json.loads(json.dumps(expected)), game


def test_every_cell_is_allowed_or_refused_in_pythons_words(mirror, positions, house_games):
    games = [game for rules in EVERY_RULES for game in under(rules, positions, house_games)[::23]]
    found = mirror(
        f"given => (game => {list(MOVES)}.map(move => game.objection(move)))(fromRecord(...given))",
        list(map(as_data, games)),
    )
    for game, seen in zip(games, found, strict=True):
        whys = ([str(why) for _, why in game.objections(move)] or [""] for move in MOVES)
        assert seen == [why[0] for why in whys], game


def test_a_game_read_by_other_rules_gets_pythons_answer_and_offer(mirror, house_games):
    ends = [games[-1] for some in house_games.values() for games in some[:3]]
    cases = [(game.record, rules) for game in ends for rules in EVERY_RULES]
    cases += [
        (f"#moves={game.record.replace(' ', '-')}&rules={named}&v=1", None)
        for game in ends
        for named in ("+".join(game.rules.names), "Play_In_Won_Blocks,most-blocks-wins", "x")
    ]
    found = mirror(
        "([record, rules]) => refusing(() => readRecord(record, rules).game.record)",
        [(record, " ".join(rules.names) if rules else "") for record, rules in cases],
    )
    assert found == [read(record, rules) for record, rules in cases]
    for offer in ("With other rules", "With the book’s own rules", "There is no house rule"):
        assert any(offer in one for one in found)


def test_the_trick_makes_pythons_move_and_breaks_where_pythons_does(mirror):
    dice, games = random.Random(5), []
    for rules in [trick.RULES] * 40 + [Rules()] * 10:
        game = Game(rules=rules)
        while not game.result and not trick.is_broken(game):
            games.append(game)
            game = game.play(
                trick.move(game) if game.turn == "X" else dice.choice(game.legal_moves())
            )
        games.append(game)
    found = mirror(
        """given => (game => [
            game.turn === "X" && trickMove(game), targetOf(game), isBroken(game),
        ])(fromRecord(...given))""",
        list(map(as_data, games)),
    )
    assert found == [
        [game.turn == "X" and trick.move(game), trick.target_of(game) or "", trick.is_broken(game)]
        for game in games
    ]


def test_a_mangled_record_gives_pythons_game_or_pythons_error(mirror, positions):
    dice = random.Random(2)
    records = [mangled(game.record, dice) for game in positions if len(game.moves) < 25]
    records += [f"1. e3{sign}2) с5" for sign in SCRAPS] + ["E3 " * 4000]
    for game in [game for game in positions if len(game.moves) in (2, 5)][:100]:
        records += [mangled(record, dice) for record in in_other_notations(game)]
    records += ["E5 D4", "c7 i3 g8 a6", "#moves=E3&v=2", "5 1 9 2", "0-4 4-1 1-0", "1-5 5-2 1-0"]
    records += ["EE EA", "ЕЕ еа", "EE AA", "EE E1", "EE", "EE EAB", "ее если"]
    found = mirror("record => refusing(() => readRecord(record).game.record)", records)
    assert dict(zip(records, found, strict=True)) == {record: read(record) for record in records}


def test_both_read_a_whole_game_in_every_notation_and_the_browser_names_it(mirror, positions):
    cases = [
        (game.record, typed, name)
        for game in [game for game in positions if game.result][:20]
        for typed, name in in_other_notations(game).items()
    ]
    found = mirror(
        "typed => (read => [read.game.record, read.notation])(readRecord(typed))",
        [typed for _, typed, _ in cases],
    )
    for (record, typed, name), (seen, sentence) in zip(cases, found, strict=True):
        assert read(typed) == seen == record, typed
        assert name in sentence if name else not sentence, typed


def test_a_link_opens_though_a_sentence_left_its_punctuation_on_it(mirror):
    links = ["#moves=E3-C5&at=1&computer=O&level=3&v=1.", "#moves=E3-C5&at=1&computer=O&level=3),"]
    game = {"line": "E3 C5", "at": 1, "settings": {"computer": "O", "level": "3"}}
    assert mirror("fromHash", links) == [game, game]
    assert mirror("toHash", [game]) == ["#moves=E3-C5&computer=O&level=3&at=1&v=1"]


def test_a_mangled_link_opens_a_legal_game_or_is_refused_with_a_reason(mirror, positions):
    dice = random.Random(3)
    links = (f"moves={'-'.join(game.moves[:9])}&computer=O&level=4&v=1" for game in positions[::3])
    opened = "link => link && [link.line, link.settings]"
    found = mirror(
        f"hash => refusing(() => ({opened})(fromHash(hash)))",
        ["#" + quote(mangled(link, dice), safe="&=%+") for link in links],
    )
    assert {type(one) for one in found} == {list, str, type(None)}
    for record, settings in (one for one in found if isinstance(one, list)):
        assert read(record) == record
        assert settings.get("computer", "X") in ("X", "O")
        assert settings.get("level", "1") in ("1", "2", "3", "4")


def test_the_tips_judge_and_explain_a_move_as_python_does(mirror, positions):
    dice = random.Random(2)
    cases = [(game, dice.choice(game.legal_moves())) for game in positions[::3] if not game.result]
    found = mirror(
        """([record, move]) => (game => [
            broken(game, move),
            [1, 2, 3, 4].map(n => [TIPS[n](game, move), explain(n, game, move)]),
        ])(fromRecord(record))""",
        [(game.record, move) for game, move in cases],
    )
    for (game, move), seen in zip(cases, found, strict=True):
        said = [[tip(game, move), str(tips.explain(n, game, move))] for n, tip in tips.TIPS.items()]
        assert seen == [list(tips.broken(game, move)), said], (game.record, move)


def test_the_habits_count_as_python_does(mirror, positions):
    games = positions[::7]
    found = mirror(
        f"""record => (game => [
            openLines(game.scoreboard, game.turn).map(({{line, points}}) => [line, points]),
            {list(BLOCKS)}.map(block => [worth(game.scoreboard, block, "X"), stake(game, block)]),
            threats(game, "O"),
            safeCells(game),
            lead(game, "X"),
            deadBlocks(game),
            openLinesScene(game, "O").strokes,
        ])(fromRecord(record))""",
        [game.record for game in games],
    )
    for game, seen in zip(games, found, strict=True):
        expected = [
            habits.open_lines(game.scoreboard, game.turn),
            [[habits.worth(game.scoreboard, b, "X"), habits.stake(game, b)] for b in BLOCKS],
            habits.threats(game, "O"),
            overlays.safe_cells(game),
            habits.lead(game, "X"),
            overlays.dead_blocks(game),
            overlays.line_strokes(game.scoreboard, "O"),
        ]
        assert seen == json.loads(json.dumps(expected)), game.record
