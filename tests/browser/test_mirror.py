"""The browser's copy of the rules, records, links and tips, from its source, against Python."""

import json
import random
from urllib.parse import quote

import pytest

import ttt
from ttt.course.chapters import PACKAGE
from ttt.locale import catalogue
from ttt.records import SEPARATORS
from ttt.ultimate import Game, tips
from ttt.ultimate.notation import MOVES
from ttt.ultimate.picture import status

LOAD = """async (messages) => {
    const names = ["core/messages", "board/link", "ultimate/picture", "ultimate/records",
        "ultimate/tips"];
    for (const name of names) Object.assign(window, await import(`./${name}.js`));
    useMessages("en", messages);
    window.refusing = (read) => {
        try { return read(); }
        catch (error) { if (error instanceof RecordError) return error.message; throw error; }
    };
}"""
SCRAPS = f"AEeXOЕх0159 #\n\0\t\x1c\x85\xa0{{}}<ß٣😀&=%+{SEPARATORS}"


@pytest.fixture
def mirror(page, serve):
    """`mirror(function, values)` maps a JavaScript function over the values."""
    address = serve(PACKAGE.parent / "frontend" / "src")
    blank = {"body": "<link rel=icon href=data:,>", "content_type": "text/html"}
    page.route(address, lambda route: route.fulfill(**blank))
    page.goto(address)
    page.evaluate(LOAD, catalogue("en"))
    return lambda function, values: json.loads(
        page.evaluate(
            f"text => JSON.stringify(JSON.parse(text).map({function}))", json.dumps(values)
        )
    )


@pytest.fixture(scope="module")
def positions():
    """Every position of a hundred seeded games."""
    dice, found = random.Random(1), []
    for _ in range(100):
        found.append(Game())
        while moves := found[-1].legal_moves():
            found.append(found[-1].play(dice.choice(moves)))
    assert {game.result for game in found} == {None, "X", "O", "draw"}
    return found


def mangled(text, dice):
    signs = list(text)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(signs) + 1)
        signs[at : at + dice.randint(0, 2)] = dice.choices(SCRAPS, k=dice.randint(0, 3))
    return "".join(signs)


def read(record):
    try:
        return Game.from_record(record).record
    except ttt.InputError as error:
        return str(error)


def test_every_position_has_pythons_moves_picture_and_status(mirror, positions):
    found = mirror(
        "record => (game => [game.legalMoves, sceneOf(game), statusOf(game)])(fromRecord(record))",
        [game.record for game in positions],
    )
    for game, seen in zip(positions, found, strict=True):
        expected = [game.legal_moves(), game.scene(), str(status(game))]
        assert seen == json.loads(json.dumps(expected)), game.record


def test_every_cell_is_allowed_or_refused_in_pythons_words(mirror, positions):
    games = positions[::23] + [game for game in positions if game.result][:10]
    found = mirror(
        f"record => (game => {list(MOVES)}.map(move => game.objection(move)))(fromRecord(record))",
        [game.record for game in games],
    )
    for game, seen in zip(games, found, strict=True):
        whys = ([str(why) for _, why in game.objections(move)] or [""] for move in MOVES)
        assert seen == [why[0] for why in whys], game.record


def test_a_mangled_record_gives_pythons_game_or_pythons_error(mirror, positions):
    dice = random.Random(2)
    records = [mangled(game.record, dice) for game in positions if len(game.moves) < 25]
    records += [f"1. e3{sign}2) с5" for sign in SCRAPS] + ["E3 " * 4000]
    found = mirror("record => refusing(() => fromRecord(record).record)", records)
    assert dict(zip(records, found, strict=True)) == {record: read(record) for record in records}


def test_a_mangled_link_opens_a_legal_game_or_is_refused_with_a_reason(mirror, positions):
    dice = random.Random(3)
    links = (f"moves={'-'.join(game.moves[:9])}&computer=O&level=4&v=1" for game in positions[::3])
    opened = "link => link && [link.game.record, link.settings]"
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
