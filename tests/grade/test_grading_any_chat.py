"""For any class list and any chat, every row and every code is marked or named."""

import re
import textwrap

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

GIVEN = ["Anna", "Ben", "Саша", "Алёна"]
FAMILY = ["Lee", "Child", "Year", "O'Neil", "Иванов"]
people = st.tuples(st.sampled_from(GIVEN), st.sampled_from(FAMILY))
SIGNATURES = ["{0} {1}", "{1} {0} 7B", "{0} Maria {1}", "{0:.1}. {1}", "{0}", "{0} 7-Б"]
LAYOUTS = [
    ("Name", "{0} {1}"),
    ("Surname;First name", "{1};{0}"),
    ("№,ФИО", "7,{1} {0}*"),
    ("", "{1},{0}"),
    ("", "{0} {1} (7B)"),
]
MISHAPS = {
    "none": lambda code: code,
    "wrapped": lambda code: "\n> ".join(textwrap.wrap(code, 25)),
    "no prefix": lambda code: code[2:],
    "cut": lambda code: code[:-7],
    "headless": lambda code: code[8:],
    "changed": lambda code: code[:20] + "BC"[code[20] == "B"] + code[21:],
}


@settings(
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    listed=st.lists(people, min_size=1, max_size=6),
    layout=st.sampled_from(LAYOUTS),
    title=st.sampled_from(["", "Class 7B", "Список, 2027"]),
    sent=st.lists(
        st.tuples(people, st.sampled_from(SIGNATURES), st.sampled_from(list(MISHAPS))), max_size=6
    ),
    chatter=st.sampled_from(["\n", "\nhi\n", "\n[9:01] Dan: 12 B\n"]),
)
def test_every_learner_and_every_code_is_accounted_for(
    graded, hand_in, listed, layout, title, sent, chatter
):
    listed = [*listed, ("Zed", "Ray"), ("Yan", "Po")]
    lines = [title, layout[0], *(layout[1].format(*person) for person in listed)]
    chat, senders = "", {}
    for minute, (person, signature, mishap) in enumerate(sent):
        senders[f"chat, line {chat.count(chr(10)) + 1}"] = person, mishap
        chat += MISHAPS[mishap](hand_in(signature.format(*person), minute)) + chatter
    results = graded(chat, roster="\n".join(lines))
    book, told = results.book, "\n".join(line for lines in results.notes.values() for line in lines)

    # Each learner is a row of the gradebook, or the notes give the number of their row.
    not_learners = {int(number) for number in re.findall(r"(?m)^Row (\d+) ", told)} - {1, 2}
    assert len(book.learners) + len(not_learners) == len(listed)
    assert len(results.rows) == 1 + len(book.list["rows"])
    assert all(one["row"] in results.finals or one["name"] in told for one in book.learners)

    # Each sound code is in one learner's work, and each other one is named.
    counted = [one["place"] for work in book.works(book.shown[0]) for one in work.hand_ins]
    sound = [
        at for at, (_, mishap) in senders.items() if mishap in ("none", "wrapped", "no prefix")
    ]
    assert sorted(counted) == sorted(sound)
    assert all(f"{place}: " in told for place in senders.keys() - set(sound))
    assert all(f"({one['place']})" in told for one in book.questions)

    # No row has the work of a learner with another name.
    for learner in book.learners:
        for one in book.cell(book.shown[0], learner).hand_ins:
            assert all(word in learner["name"] for word in senders[one["place"]][0])
