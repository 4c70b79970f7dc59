"""The desk and `ttt grade` ask again about the same hand-ins, in generated classes."""

import random
from copy import deepcopy

from ttt.grade.gradebook.class_file import IN_DOUBT, HandIn, new_class
from ttt.grade.gradebook.crediting import add_hand_ins, ask_again, credit, settle
from ttt.grade.gradebook.edits import edit
from ttt.grade.gradebook.learners import set_list
from ttt.grade.gradebook.table import Gradebook
from ttt.grade.lists.roster import roster_of

NAMES = ["Anna Lee", "Anna Fox", "Tom Baker", "Вера Орлова"]
SIGNATURES = [*NAMES, "Anna", "Dragon", ""]
NOW = 15

ASKED_AGAIN = f"([file, handIns]) => (askAgain(file, {NOW}, handIns), file)"


def any_class(chance):
    """Lists come and go, and hand-ins are set aside, credited or freed, in any order."""
    file = new_class("test")
    for step in range(chance.randrange(25)):
        now = chance.randrange(30)
        [action] = chance.choices(["hand in", "settle", "set list", "drop list"], [3, 5, 3, 1])
        if action == "hand in":
            name = chance.choice(SIGNATURES)
            one = HandIn(id=str(step), column="", name=name, time=0, place="", marks="", learner="")
            add_hand_ins(file, [one])
            credit(file, now)
        elif action == "settle" and file["handIns"]:
            one = chance.choice(file["handIns"])
            owners = ["", "", "", "", None, IN_DOUBT, *list(Gradebook(file).by_id)[:1]]
            settle(file, now, one["name"], [one["id"]], chance.choice(owners))
        elif action == "set list":
            names = chance.sample(NAMES, chance.randint(1, len(NAMES)))
            set_list(file, now, roster_of([["Name"], *([name] for name in names)], ","))
        elif action == "drop list":
            edit(file, now, {("list",): None})
    return file


def test_both_ask_again_about_the_same_hand_ins(desk):
    chance = random.Random(0)
    files = [any_class(chance) for _ in range(300)]
    cases = [[file, [one for one in file["handIns"] if chance.random() < 0.7]] for file in files]
    asked = 0
    for (before, read_again), theirs in zip(cases, desk(ASKED_AGAIN, cases), strict=True):
        ask_again(file := deepcopy(before), NOW, read_again)
        assert theirs == file
        asked += file != before
    assert 50 < asked < 250
