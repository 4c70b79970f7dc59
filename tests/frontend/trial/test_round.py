"""The trial round's verdicts and its stored form, as the front end has them."""

import json

from ttt.locale import catalogue

MODULES = ["trial/round", "ultimate/records", "core/messages"]
BLOCK_E_WON = "E7 G5 E8 H5 E9 I5"
IN_ENGLISH = f"useMessages('en', {json.dumps(catalogue('en'))})"


def test_each_answer_gets_a_reason_about_that_very_answer(node):
    sends = (
        "Not quite. E3 is the top right cell of its block, so it sends O to the top right block, C."
    )
    frees = "Cell 5 points at block E, which is closed, so X has a free choice."
    reasons = {
        ("E3", "C"): "Right! Cell 3 sends O to block C.",
        ("E3", "F"): f"{sends} You chose block F. It would take cell 6 to send a player there.",
        ("E3", "E"): f"{sends} A common mix-up: looking at which block the last move was in,"
        " instead of at which cell it took.",
        ("E3", "free"): f"{sends} There is no free choice, because block C is still open.",
        (BLOCK_E_WON, "free"): f"Right! {frees}",
        (BLOCK_E_WON, "E"): f"Not quite. {frees} Nobody plays in a closed block,"
        " so the answer is “Free choice”.",
    }
    judge = "([record, answer]) => judge(fromRecord(record), answer)"
    assert node(MODULES, judge, list(reasons), IN_ENGLISH) == [
        {"isRight": text.startswith("Right!"), "text": text} for text in reasons.values()
    ]


def test_a_closed_block_named_before_free_choice_was_offered_stays_right(node, stored_sample):
    earlier = {"record": BLOCK_E_WON, "named": list("GEHAIE")}
    (text,) = stored_sample("trial-round-2").values()
    opened = node(
        MODULES,
        "(stored) => isRound(stored) && fromStored(stored).named",
        [earlier, json.loads(text)],
        IN_ENGLISH,
    )
    assert opened == [[*"GEHAI", "free"], [*"GEHEIE", "free"]]


def test_a_damaged_round_is_refused(node):
    rounds = [("E3 A1", ["C"]), ("E3", ["C", "E"]), ("E3", "C"), ("E3", ["Z"]), ("E3", ["CD"])]
    check = "([record, named]) => { try { return isRound({record, named}) } catch {} }"
    assert not any(node(MODULES, check, rounds, IN_ENGLISH))
