"""The desk's finding, marking, matching and tabulating, against `ttt grade`'s."""

import random
import textwrap
from dataclasses import replace

import pytest

from tests.paths import FORMATS
from ttt.assign.labs import LAB_NAMES, LAB_TASKS, lab_named
from ttt.assign.pages import topic_name
from ttt.assign.plan import make_plan
from ttt.assign.stored import code
from ttt.assign.stored.assignment import read_assignment
from ttt.exercises.question import CONFUSIONS
from ttt.grade.gradebook.class_file import new_class
from ttt.grade.gradebook.columns import add_column, column_for, columns_of
from ttt.grade.gradebook.crediting import add_hand_ins, likely_owners
from ttt.grade.gradebook.learners import set_list
from ttt.grade.gradebook.table import Gradebook
from ttt.grade.inbox.marking import CodeMarker
from ttt.grade.inbox.problems import Problem
from ttt.grade.inbox.scan import Found, find_codes
from ttt.grade.lists.roster import read_roster
from ttt.grade.output import report
from ttt.grade.output.export import gradebook_csv
from ttt.locale import say, use_language

LISTS = [
    "Anna Lee\nAnna Maria Lee\nThomas Baker\nSam Ng\nSam Ng\nJosé Núñez\nBen Child",
    "Class 7B\n\n1. Anna Lee\n2. Baker, Thomas\n3. Sam Ng\n4. Cher\nTotal: 4",
    "Lee, Anna Maria\nBaker, Thomas\nNg, Sam\nO'Neil, Mary-Jane",
    "Anna\tLee\t7A\nAnna\tLee\t7B\nThomas\tBaker\t7B\nSam\tNg\t7A",
    "Register of 7B\nNo\tSurname\tFirst name\tKnown as\tEmail\n1\tLee\tAnna Maria\t\tanna@x.org\n"
    "2\tBaker\tThomas\tTom\tt@x.org\n3\tNg\tSam\t\ts@x.org\n4\tNg\tSam\t\tsam@x.org\n\tAverage",
    'Name,Total,Week 1\n"Baker, Thomas",=1+1,3\nAnna Lee,"say ""hi""",\nSam Ng,,\n',
    "№;ФИО ученика;Класс\n1;Ёлкина Алёна Петровна;7Б\n2;Иванов Иван Ильич;7Б\n"
    "3;Иванов Иван Олегович;7А\n4;Орлов Б. С.;7Б\nИтого;;",
    "Фамилия\tИмя\tОтчество\nЁлкина\tАлёна\tПетровна\nИванов\tИван\tИльич\nОрлов\tБорис\t",
    "First name,Last name,ID number,Email address\nAnna,Lee,1,anna@x.org\nSam,Ng,2,s@x.org",
    "First name,Last name,Email address,Course total (Real),Last downloaded from this course\n"
    "Anna,Lee,anna@x.org,-,1798574342\nZed,Ray,z@x.org,4.00,1798574342",
    'Student,ID,SIS Login ID,Section,Quiz (12)\n"    Points Possible",,,,5\n'
    '"Lee, Anna",1,anna@x.org,7B,4\n"Baker, Thomas",2,t@x.org,7B,\n"Student, Test",3,q,7B,',
    "Student,ID,Quiz\nPoints Possible,,5\nAnna Lee,1,4\nThomas Baker,2,",
]
TYPED = (
    "Anna Lee|lee anna|Anna Maria Lee|Anna Lee 7B|Anna Lee 7a|Anna Lee, class 8C|ANNA@x.org|Anna|"
    "A. Lee|Tom Baker|Thomas Baker|Baker Thomas John|Sam Ng|Sam Ng 4|sam@x.org|nunez jose|cher|"
    "mary jane o’neil|Ben Child|Dragon|😀|=1+1;@x|<img src=x>|constructor|Straße|STRASSE|"
    "алена ЕЛКИНА|Eлкинa Алена|Ёлкина Алёна 7-Б класс|Ёлкина Алёна 8В|Иванов Иван|Иван Иванов 7А|"
    "Иванов Иван Ильич|орлов б с|Орлов Борис|Ваня Иванов"
)

FOUND = """(text) => [...findCodes(text)].map((one) => [one.line, one.problem ?? [
    one.code, one.assignment, one.time, one.name,
    one.attempts.map(({ first, last, revealed }) => [first, last, revealed]),
]])"""
GRADED = """async ([chat, roster]) => {
    const [file, catalogue] = [newClass(""), { index: { released: [], labs: [] } }];
    for (const one of assignments.flatMap((a) => columnsOf(a, catalogue))) addColumn(file, one);
    if (roster) setList(file, 1, readRoster(roster));
    const find = async (id) => assignments.find((one) => one.id === id);
    addHandIns(file, (await markTexts([{ source: "chat", text: chat }], find)).handIns);
    credit(file, 1);
    const book = new Gradebook(file);
    const offered = ({ name, column }) => likelyOwners(book, name, columnFor(file, column));
    return [file, gradebookCsv(book, book.shown), book.questions.map(offered)];
}"""


def as_lists(value):
    return [as_lists(one) for one in value] if isinstance(value, list | tuple) else value


def sent(text, chance):
    """A code as a chat, a letter or a careless learner passes it on."""
    at, pieces = chance.randrange(1, len(text)), textwrap.wrap(text, chance.randrange(8, 40))
    ways = [
        text,
        text.lower(),
        "\n> ".join(pieces),
        "<br>&nbsp;".join(pieces),
        "\\n".join(pieces),
        "\n[10:42] Ann: ".join(pieces),
        text.replace("TTT", "ТТТ", 1),
        text[:at],
        text[at:],
        text[3:],
        text[4:],
        f"{text[:at]}B{text[at + 1 :]}",
        text[:at] + text[at + 1 :],
        text.replace("TTT1", "TTT2", 1),
    ]
    around = [
        "",
        " ",
        "\n",
        "\n",
        "\nмой код: ",
        " ttt 2 by 5 pm\n",
        "TTT1\n",
        "\n0123456789012 😀 ",
    ]
    return chance.choice(around) + chance.choice(ways)


def test_the_same_codes_and_faults_are_found_in_a_chat(desk, plan, any_code):
    chance = random.Random(2)
    names = [*TYPED.split("|"), "Ann\u202e\x1b  Lee", " "]
    codes = [any_code(plan.assignment, name) for name in names]
    chats = ["".join(sent(one, chance) for one in chance.sample(codes, 5)) for _ in range(300)]
    chats.append((FORMATS / "results-chat.txt").read_text("utf-8"))
    for chat, found in zip(chats, desk(FOUND, chats), strict=True):
        expected = [
            [int(one.place.split()[-1]), [one.code, *one.hand_in] if is_whole else one.text]
            for one in find_codes(chat, "chat")
            for is_whole in [isinstance(one, Found)]
        ]
        assert found == as_lists(expected), chat


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_term_gets_the_same_class_file_questions_and_table(
    desk, plan, any_code, tmp_path, language
):
    use_language(language)
    first, chance = plan.assignment, random.Random(3)
    assignments = [
        first,
        replace(first, tasks=first.tasks[:2]),
        replace(first, title="=Final Score", tasks=first.tasks[2:], written=["essay"], resit=2),
    ]
    codes = [any_code(one, name) for one in assignments for name in TYPED.split("|") * 2]
    cases = [("\n".join(chance.choices(codes, k=60)), text) for text in [*LISTS, ""] * 4]
    read = f"const assignments = {[one.to_json() for one in assignments]!r}.map(readAssignment)"

    for (chat, text), found in zip(cases, desk(GRADED, cases, read), strict=True):
        file = marked(assignments, chat)
        if text:
            (tmp_path / "class.txt").write_text(text, "utf-8")
            set_list(file, 1, read_roster(tmp_path / "class.txt"))
        book = Gradebook(file)
        offered = [
            likely_owners(book, one["name"], column_for(file, one["column"]))
            for one in book.questions
        ]
        assert found == [file, gradebook_csv(book, book.shown, {}).decode(), offered], text


def marked(assignments, chat):
    file = new_class("")
    for column in (one for assignment in assignments for one in columns_of(assignment)):
        add_column(file, column)
    add_hand_ins(file, list(map(CodeMarker(file).mark, find_codes(chat, "chat"))))
    return file


def test_a_class_gets_the_same_report(desk, any_code):
    assignment = read_assignment(FORMATS / "assignment-2.json")
    tasks = assignment.tasks
    classes = [[any_code(assignment, f"N{n % 20}") for n in range(size)] for size in (1, 4, 8, 30)]
    books = [Gradebook(marked([assignment], "\n".join(codes))) for codes in classes]
    works = [book.works(book.shown[0]) for book in books]
    summed = """(works) => {
        const { shares, confusions, positions } = classReport(tasks, works.map((w) => new Work(w)));
        return [shares.map(Object.values), confusions.map(Object.values), positions.map((one) => [
            one.number, one.wrong, one.tried, one.commonest.by.length,
            word(one.commonest.verdict.why),
        ])];
    }"""
    before = f"const tasks = readAssignment({assignment.to_json()!r}).exercises"
    reports = desk(summed, [[cell.hand_ins for cell in own] for own in works], before)
    for own, (shares, confusions, positions) in zip(works, reports, strict=True):
        columns = report.outcomes(own)
        assert [(topic_name(t), *rest) for t, *rest in shares] == report.by_topic(tasks, columns)
        named = [(say(CONFUSIONS[name]), learners) for name, learners in confusions]
        assert named == report.confusions(tasks, columns)
        assert positions == [
            [one.number, one.wrong, one.tried, one.made_by, one.commonest.why]
            for one in report.to_go_over(tasks, columns)
        ]
    assert confusions


def test_a_code_with_answers_that_the_assignment_lacks_is_reported(desk, plan, hand_in):
    whole, _ = code.read(hand_in("Ann"))
    too_high = (code.Attempt((99,), (99,)), *whole.attempts[1:])
    changes = [{"attempts": whole.attempts[1:]}, {"attempts": too_high}, {"assignment": "0" * 8}]
    chat = "\n".join(code.write(whole._replace(**change)) for change in changes)
    problems = """async ([text, file]) => {
        const own = readAssignment(file);
        const find = async (id) => (id === own.id ? own : undefined);
        return (await markTexts([{ source: "chat", text }], find)).problems;
    }"""
    expected = list(map(CodeMarker(marked([plan.assignment], "")).mark, find_codes(chat, "chat")))
    assert len(expected) == 3
    assert desk(problems, [[chat, plan.assignment.to_json()]]) == [list(map(str, expected))]


def test_a_labs_codes_get_the_same_columns_marks_problems_and_report(desk):
    chance = random.Random(4)
    alone = [make_plan([lab], resit=resit).assignment for lab in LAB_NAMES for resit in (0, 12)]
    file = marked([make_plan(["board", *LAB_NAMES]).assignment, alone[1]], "")
    # This is how a lab's column comes out of an earlier release's report.
    file["columns"][2] |= {"id": "0123abcd", "ids": ["0123abcd", "lab-proof"]}

    def attempt():
        answers = chance.choices([(0,), (1,), (2,), (0, 1), ()], [60, 90, 1, 1, 1], k=2)
        is_tried, is_shown = chance.random() < 0.8, chance.random() < 0.05
        return code.Attempt(*(answers if is_tried else [None, None]), is_shown)

    def any_lab_code(assignment):
        size = len(LAB_TASKS[assignment.labs[0]]) - (chance.random() < 0.05)
        attempts = tuple(attempt() for _ in range(size))
        return code.write(code.HandIn(assignment.id, 1, f"N{chance.randrange(20)}", attempts))

    chat = "\n".join(map(any_lab_code, chance.choices(alone, k=240)))
    graded = """async ([text, file, labs]) => {
        const catalogue = new Catalogue({ groups: [], exercises: [], released: [], labs });
        const find = (id) => labAssignment(id, [file], catalogue);
        const { handIns, problems } = await markTexts([{ source: "chat", text }], find, catalogue);
        for (const one of handIns) one.column = columnFor(file, one.column).id;
        addHandIns(file, handIns);
        const book = new Gradebook(file);
        const reports = book.columns.slice(1).map((column) => labReport(
            catalogue.labOf(labChoiceOf(column, catalogue)).tasks,
            book.learners.map((one) => book.cell(column, one)).filter((one) => one.handIns.length),
        ).map(Object.values));
        return [file, problems, gradebookCsv(book, book.shown), reports];
    }"""
    [at_desk] = desk(graded, [[chat, file, [lab_named(lab)._asdict() for lab in LAB_NAMES]]])

    found = list(map(CodeMarker(file).mark, find_codes(chat, "chat")))
    add_hand_ins(file, [one for one in found if not isinstance(one, Problem)])
    problems, book = [one for one in found if isinstance(one, Problem)], Gradebook(file)
    reports = [report.by_task(one, report.outcomes(book.works(one))) for one in book.columns[1:]]
    table = gradebook_csv(book, book.shown, {}).decode()
    assert at_desk == [file, list(map(str, problems)), table, as_lists(reports)]
    assert {one.is_foreign for one in problems} == {True, False} and all(reports)
