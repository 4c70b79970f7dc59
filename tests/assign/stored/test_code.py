import random

import pytest

from ttt.assign.stored import code
from ttt.assign.stored.code import Attempt, CodeError, HandIn

ANNA = HandIn(
    "00c0ffee",
    1_800_000_000,
    "Анна Ёлкина",
    (
        Attempt(),
        Attempt((4,), (4,)),
        Attempt((80,), (0,)),
        Attempt((7, 3, 7), (7, 3, 7), revealed=True),
        Attempt(tuple(range(9, 72)), ()),
    ),
)


def random_hand_in(rng, exercises):
    def answer():
        if rng.random() < 0.2:
            return tuple(sorted(rng.sample(range(81), rng.randrange(82))))
        return tuple(rng.randrange(81) for _ in range(rng.randint(1, 5)))

    attempts = [Attempt(answer(), answer(), rng.random() < 0.3) for _ in range(exercises)]
    name = "".join(rng.choices("aZЖё中😀=<'", k=rng.randint(1, 30)))
    return HandIn(f"{rng.getrandbits(32):08x}", rng.getrandbits(32), name, tuple(attempts))


def test_a_code_gives_back_the_name_the_time_and_every_answer():
    text = code.write(ANNA)
    assert code.read(text + "BCD") == (ANNA, len(text))


def test_any_hand_in_survives_the_round_trip():
    rng = random.Random(1)
    for _ in range(200):
        hand_in = random_hand_in(rng, rng.randrange(25))
        assert code.read(code.write(hand_in))[0] == hand_in


def test_a_code_is_capital_consonants_and_digits():
    assert not set(code.write(ANNA)) - set("BCDFGHJKLMNPQRSTVWXYZ0123456789")


def test_twenty_exercises_all_answered_twice_take_under_400_characters():
    attempts = [Attempt((79,), (80,))] * 14
    attempts += [Attempt((70, 71, 12), (80, 40, 60))] * 3
    attempts += [Attempt(tuple(range(60, 80)), tuple(range(61, 81)))] * 3
    name = "Константинопольская Александра"
    assert len(code.write(HandIn("ffffffff", 1_800_000_000, name, tuple(attempts)))) < 400


def test_no_code_is_longer_than_the_bound_worked_out_beforehand():
    rng = random.Random(2)
    bound = code.longest([(81, 5)] * 10 + [(81, None)] * 3)
    for _ in range(100):
        lines = [tuple(rng.choices(range(81), k=5)) for _ in range(20)]
        sets = [tuple(sorted(rng.sample(range(81), rng.randrange(82)))) for _ in range(6)]
        answers = iter(lines + sets)
        attempts = tuple(Attempt(first, next(answers), True) for first in answers)
        assert len(code.write(HandIn("ffffffff", 2**32, "\ufb01" * 60, attempts))) <= bound


def test_changing_or_swapping_any_characters_is_noticed():
    text = code.write(ANNA)
    for at in range(4, len(text) - 1):
        changes = {text[:at] + symbol + text[at + 1 :] for symbol in code.SYMBOLS}
        changes.add(text[:at] + text[at + 1] + text[at] + text[at + 2 :])
        for changed in changes - {text}:
            with pytest.raises(CodeError):
                code.read(changed)


def test_a_cut_off_code_says_whose_it_seems_to_be():
    with pytest.raises(CodeError, match=r"cut off\. It seems to be from “Анна Ёлкина”"):
        code.read(code.write(ANNA)[:-10])


def test_a_code_from_a_newer_release_asks_for_an_update():
    with pytest.raises(CodeError, match=r"version 2.*newer"):
        code.read("TTT2" + code.write(ANNA)[4:])


def test_control_characters_in_a_name_become_spaces():
    hand_in = ANNA._replace(name="Anna\x1b[2J\n\u202eSmith\ud800")
    assert code.read(code.write(hand_in))[0].name == "Anna [2J Smith"


def test_nonsense_with_a_right_checksum_is_a_hand_in_or_a_clear_error():
    rng = random.Random(3)
    outcomes = set()
    for _ in range(3000):
        body = "".join(rng.choices(code.SYMBOLS[: rng.choice([4, 17, 30])], k=rng.randrange(60)))
        signed = "1" + code._spell([len(body)]) + body
        try:
            outcomes.add(type(code.read("TTT" + signed + code._checksum(signed))[0]))
        except CodeError:
            outcomes.add(CodeError)
    assert outcomes == {HandIn, CodeError}
