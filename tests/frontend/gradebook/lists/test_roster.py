"""The desk's reading of pasted class lists, against `ttt grade`'s, on generated lists."""

import csv
import io
import random

import pytest

from ttt import InputError
from ttt.grade.lists.headings import import_columns
from ttt.grade.lists.names import key
from ttt.grade.lists.roster import read_roster

GIVEN = ["Anna", "Tom", "Sam", "Zoë", "Mary-Jane", "José", "Li", "Вера", "Глеб", "Алёна", "Ида"]
FAMILY = ["Lee", "Baker", "Ng", "Fox", "O'Neil", "Núñez", "Wei", "Орлова", "Ким", "Ёлкина", "Ян"]
TITLES = ["Class list", "Список учеников", "Register, autumn 2027", "Teacher: 3", "Name:|Autumn"]
HEADINGS = {
    "full": ["Name", "Student's name", "ФИО"],
    "family": ["Surname", "Last name", "Фамилия"],
    "given": ["First name", "Forename", "Имя"],
    "number": ["No", "№", "#"],
    "email": ["Email", "Почта", "Correo"],
    "class": ["Class", "Класс", "Groups", "Section"],
}
READ = """([text, choices]) => {
    try {
        const { header, rows, names, spellings, columns, groups } = readRoster(text, choices);
        return [header, rows, columns, ...[names, spellings, groups].map((one) => [...one])];
    } catch (error) {
        if (error.constructor.name !== "InputError") throw error;
        return null;
    }
}"""


def generated(chance):
    """A list as someone might paste it, and each learner's name and class."""
    size = chance.choice([4, 6, 10])
    people = zip(chance.sample(GIVEN, size), chance.sample(FAMILY, size), strict=True)
    mark = chance.choice(["", "", "", "• ", "- ", "* ", "{}. ", "{}) "])
    telling = chance.choice(["", "", "column", "label", "sections"])
    heading = chance.choice(["known", "known", "none", "unknown", "half"])
    kinds = ["family", "given"] if heading == "half" or chance.random() < 0.3 else ["full"]
    kinds += ["email"] * (heading == "unknown" or chance.random() < 0.3)
    kinds += ["class"] * (telling == "column")
    kinds = ["number"] * (not mark and chance.random() < 0.3) + kinds
    header = [chance.choice(HEADINGS[kind]) for kind in kinds]
    for at, kind in enumerate(kinds):
        if heading == "unknown" and kind != "class":
            header[at] = {"full": "Nombre", "family": "Sukunimi", "given": "Etunimi"}.get(kind, "Z")
        elif heading == "half" and kind in ("family", "given"):
            header[at] = "Name" if kind == "family" else ""

    halves, learners = ([], []), {}
    for at, (given, family) in enumerate(people):
        half = at * 2 // size
        group, bullet = ["7A", "7Б"][half], mark.format(at + 1)
        label = chance.choice([" {}", " ({})"]).format(group) if telling == "label" else ""
        cells = {"full": f"{bullet}{given} {family}{label}", "family": bullet + family}
        cells |= {"given": given + label, "number": str(at + 1), "email": f"u{at}@x.org"}
        halves[half].append([cells.get(kind, group) for kind in kinds])
        learners[key(f"{given} {family}{label}")] = group if telling else None

    top = [] if heading == "none" else [header]
    section = chance.choice(["{}", "Class {}", "{} класс"])
    titles = [[[section.format(one)]] * (telling == "sections") for one in ("7A", "7Б")]
    if heading == "known" and chance.random() < 0.3:
        blocks = [title + top + half for title, half in zip(titles, halves, strict=True)]
        width = len(kinds) + chance.randrange(2)
        rows = [a + [""] * (width - len(a)) + b for a, b in zip(*blocks, strict=True)]
    else:
        again = top * (heading == "known" and chance.random() < 0.5)
        rows = titles[0] + top + halves[0] + titles[1] + again + halves[1]
    if chance.random() < 0.3:
        title = chance.choice(TITLES[: 5 if heading == "known" and kinds[1:] else 4]).split("|")
        rows = [title, *[[]] * chance.randrange(2), *rows]
    rows += [[chance.choice(["Total: 9", "Итого"])]] * (chance.random() < 0.2)
    ending = chance.choice(["\n", "\r\n"])
    writer = csv.writer(
        text := io.StringIO(), delimiter=chance.choice("\t\t,;|"), lineterminator=ending
    )
    writer.writerows(rows)
    return text.getvalue(), learners


def mangled(text, chance):
    scraps = [
        "\n",
        "\t",
        ",",
        ";",
        " ",
        "",
        "Name",
        "7 b",
        "Child",
        "Group A\n",
        "Имя",
        "12",
        "\xa0",
    ]
    for _ in range(chance.randint(1, 5)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(scraps) + text[at + chance.choice([0, 1, 9, 60]) :]
    return text.replace('"', "")


@pytest.fixture
def command(tmp_path):
    def read(text, **choices):
        (tmp_path / "class.txt").write_bytes(text.encode())
        try:
            one = read_roster(tmp_path / "class.txt", **choices)
        except InputError:
            return None
        by_row = (one.names, one.other_spellings, one.groups)
        return [one.header, one.rows, one.columns, *([*map(list, d.items())] for d in by_row)]

    return read


def test_both_find_every_learner_and_their_class(desk, command):
    chance = random.Random(1)
    lists = [generated(chance) for _ in range(400)]
    for (text, learners), read in zip(lists, desk(READ, [[t, {}] for t, _ in lists]), strict=True):
        assert read == command(text), text
        groups = dict(read[5])
        assert {key(name): groups.get(row) for row, name in read[3]} == learners, text


def test_both_make_the_same_of_a_mangled_list(desk, command):
    chance = random.Random(2)
    texts = [mangled(generated(chance)[0], chance) for _ in range(400)]
    for text, read in zip(texts, desk(READ, [[text, {}] for text in texts]), strict=True):
        assert read == command(text), text


@pytest.mark.parametrize(
    ("text", "at_desk", "options", "names"),
    [
        ("Anna Lee, Tom Baker, Cher", {}, {}, "Anna Lee|Tom Baker|Cher"),
        ("Class 7B\nLee, Anna; Ng, Sam", {}, {}, "Lee, Anna|Ng, Sam"),
        ("Lee, Anna Maria", {}, {}, "Lee Anna Maria"),
        ("7A\t7B\nAnna Lee\tTom Baker\nSam Ng\t", {}, {}, "Anna Lee|Sam Ng|Tom Baker"),
        ("Name\n1.\tAnna Lee\n2.\tSam Ng", {}, {}, "Anna Lee|Sam Ng"),
        ("Anna Lee\tlate; ill\nTom Ng\t\nSam Fox\t", {}, {}, "Anna Lee|Tom Ng|Sam Fox"),
        ("Group A\nAnna Lee\nGroup B\nTom Ng", {}, {}, "Anna Lee|Tom Ng"),
        ("sep=;\nName;Id\nLee, Anna;1", {}, {}, "Lee, Anna"),
        ("Pat Lee\tAnn Lee\nKim Ng\tCy Ng", {"columns": [1]}, {"names": "B"}, "Ann Lee|Cy Ng"),
        ("1;s17\n2;s18", {"columns": [1]}, {"names": "B"}, "s17|s18"),
        ("Oppilas\nAnna Lee\nCy Ng", {"hasHeader": True}, {"header": 1}, "Anna Lee|Cy Ng"),
        ("Tom Year\nAnna Lee", {"hasHeader": False}, {"header": 0}, "Tom Year|Anna Lee"),
    ],
    ids=range(12),
)
def test_rarer_lists_and_the_teachers_choices(desk, command, text, at_desk, options, names):
    [read] = desk(READ, [[text, at_desk]])
    assert read == command(text, **options)
    assert "|".join(name for _, name in read[3]) == names


def test_a_table_with_no_names_can_still_be_shown(desk):
    assert desk("(text) => pastedTable(text).rows", ["1;s17\n2;s18", ""]) == [
        [["1", "s17"], ["2", "s18"]],
        [],
    ]


def test_an_import_needs_only_the_columns_that_find_a_learner(desk):
    headers = {
        "First name,Last name,ID number,Department,Email address,Quiz: 1 (Real)": [0, 1, 2, 4],
        "First name,Surname,Email address,Last downloaded from this course": [0, 1, 2],
        "Фамилия,Имя,Индивидуальный номер,Отдел,Адрес электронной почты,Тест (Значение)": [
            0,
            1,
            2,
            4,
        ],
        "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (12)": [0, 1, 2, 3, 4],
        "LastName,FirstName,ID,SIS Login ID,Section": [0, 1, 2, 3, 4],
        "First name,Last name,Email address,Groups": None,
        "First name,Last name,Email,Percentage": None,
        "Name,ID,Section": None,
        "Name": None,
    }
    rows = [header.split(",") for header in headers]
    assert desk("importColumns", rows) == list(map(import_columns, rows)) == [*headers.values()]
