"""Whatever a file holds, reading it ends in a puzzle that can be used, or in an InputError."""

import json
import os
import random
from xml.etree import ElementTree

from ttt import InputError
from ttt.crossword import check, read
from ttt.crossword.formats import SAMPLES

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "250"))
SCRAPS = [*'\n\t;,."[]#?:0ßё\0\x1b\u0301\u2028²٣<&', "Down\n", "Numbering: columns\n", "1. ", "…"]
VALUES = [None, True, 0, -1, 1.5, 10**40, "", "#", "ß", "\ud800", "\u0301", "²", [], [[]], {}]
KEYS = ["cell", "style", "value", "mark", "number", "numbers", "clue", "styles", "block", "empty"]


def opens(path, data):
    path.write_bytes(data)
    try:
        puzzle = read(path)
    except InputError:
        return False
    assert all(str(finding).encode() for finding in check(puzzle))
    assert ElementTree.fromstring(puzzle._repr_svg_()).get("role") == "img"
    return True


def test_mangled_text(tmp_path):
    dice = random.Random(1)
    texts = [path.read_text("utf-8") for path in sorted(SAMPLES.rglob("*.txt"))]

    def mangled():
        text = list(dice.choice(texts))
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(text))
            text[at : at + dice.randrange(3)] = dice.choice(SCRAPS)
        return "".join(text).encode(dice.choice(["utf-8", "utf-8", "utf-16"]))

    assert {opens(tmp_path / "f", mangled()) for _ in range(ROUNDS)} == {True, False}


def test_mangled_ipuz(tmp_path, ipuz):
    dice = random.Random(2)

    def junk():
        return {dice.choice(KEYS): junk()} if dice.random() < 0.4 else dice.choice(VALUES)

    def mangled(value):
        if dice.random() < 0.03:
            return junk()
        if isinstance(value, dict):
            extra = {dice.choice(KEYS): junk()} if dice.random() < 0.1 else {}
            return {key: mangled(inner) for key, inner in value.items()} | extra
        return [mangled(inner) for inner in value] if isinstance(value, list) else value

    files = (json.dumps(mangled(json.loads(ipuz()))).encode() for _ in range(ROUNDS))
    assert {opens(tmp_path / "f", data) for data in files} == {True, False}


def test_mangled_puz(tmp_path, across_lite):
    dice = random.Random(3)

    def mangled():
        # Sound checksums let the damage reach past puzpy's first checks.
        across_lite.solution = "".join(dice.choices("AB.:-\xdf\xca\0", k=9))
        across_lite.extensions = {
            code: bytes(dice.choices(b"\0\1\x800:;A", k=dice.randrange(1, 12)))
            for code in dice.sample([b"GRBS", b"RTBL", b"GEXT", b"RUSR"], dice.randrange(3))
        }
        data = bytearray(across_lite.tobytes())
        if dice.random() < 0.4:
            data[dice.randrange(len(data))] = dice.randrange(256)
        return bytes(data)

    assert {opens(tmp_path / "f", mangled()) for _ in range(ROUNDS)} == {True, False}
