"""For any class list and any chat, every row and every code is marked or named."""

import re
import textwrap

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ttt.classroom.grade.gradebook import gradebook, notes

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
    told = "\n".join(line for group in notes(results) for line in group.lines)

    # Each learner is a row of the gradebook, or the notes give the number of their row.
    not_learners = {int(number) for number in re.findall(r"(?m)^Row (\d+) ", told)} - {1, 2}
    assert len(results.roster.names) + len(not_learners) == len(listed)
    assert gradebook(results).count(b"\n") == 1 + len(results.roster.rows)
    assert all(row in results.by_row or name in told for row, name in results.roster.names.items())

    # Each sound code is in one learner's work, and each other one is named.
    counted = [score.place for work in results.works for score in [work.score, *work.earlier]]
    sound = [
        at for at, (_, mishap) in senders.items() if mishap in ("none", "wrapped", "no prefix")
    ]
    assert sorted(counted) == sorted(sound)
    assert all(f"{place}: " in told for place in senders.keys() - set(sound))
    assert all(f"({stray.work.score.place})" in told for stray in results.strays)

    # No row has the work of a learner with another name.
    for row, work in results.by_row.items():
        for score in [work.score, *work.earlier]:
            assert all(word in results.roster.names[row] for word in senders[score.place][0])
