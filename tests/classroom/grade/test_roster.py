import contextlib
import csv
import datetime
import io
import random
import zipfile

import openpyxl
import pytest

from ttt import InputError
from ttt.classroom.grade.roster import read_roster
from ttt.classroom.grade.tables import csv_bytes


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        path = tmp_path / "class.csv"
        path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return read_roster(path)

    return read


def names(roster):
    return list(roster.names.values())


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("top", ["", "sep=|\r\n", "Список 7Б класса||\r\n||\r\n"])
def test_any_separator_encoding_and_title_give_the_same_list(read, encoding, separator, top):
    text = f"{top}№|ФИО|Почта\r\n1|Ёлкина Алёна|a@example.org\r\n\r\n2|Орлов Борис|\r\n"
    roster = read(text.replace("|", separator), encoding)
    assert roster.header == ["№", "ФИО", "Почта"]
    assert roster.rows == [["1", "Ёлкина Алёна", "a@example.org"], ["2", "Орлов Борис", ""]]
    assert roster.names == {0: "Ёлкина Алёна", 1: "Орлов Борис"}


@pytest.mark.parametrize(
    "text",
    [
        "Anna Smith\nBen Jones",
        "Class 7B\nAnna Smith\nBen Jones",
        "Class list\n\n1. Anna Smith\n2. Ben Jones",
        "Anna,Smith\nBen,Jones",
        "Autumn term\n1;Anna;Smith;2014-02-01\n2;Ben;Jones;2014-03-01",
        "17\tAnna Smith\tPat Smith\n18\tBen Jones\tKim Jones",
        "NAME\nAnna Smith\nBen Jones\nTotal: 2",
        "first_name,LastName,Username\nAnna,Smith,as\nBen,Jones,bj",
        "Name,Surname\nAnna,Smith\nBen,Jones",
        "Parent name,Student's name\nPat Smith,Anna Smith\nKim Jones,Ben Jones",
        "Name:,Class 7B\nNo,Student name (legal)\n1,Anna Smith\n2,Ben Jones",
        "Nr;Vorname;Nachname\n1;Anna;Smith\n2;Ben;Jones",
        "Anna Smith,Student\nBen Jones,Student",
        "Name\nAnna Smith\nName\nBen Jones",
    ],
)
def test_names_are_found_with_or_without_a_header(read, text):
    assert names(read(text)) == ["Anna Smith", "Ben Jones"]


def test_a_name_in_three_columns_is_one_name(read):
    roster = read("Фамилия;Имя;Отчество;ФИО родителя\nОрлов;Борис;Ильич;Орлов Илья")
    assert names(roster) == ["Орлов Борис Ильич"]


def test_a_comma_inside_a_name_does_not_split_it(read):
    assert read("Name\nSmith, Anna\nJones, Ben").rows == [["Smith, Anna"], ["Jones, Ben"]]
    assert names(read("Name;Id\nSmith, Anna;1\nJones, Ben;2")) == ["Smith, Anna", "Jones, Ben"]


def test_a_list_without_a_header_is_given_one(read):
    assert read("1,Anna Smith\n2,Ben Jones").header == ["", "Name"]


def test_canvas_rows_that_are_not_learners_are_kept_but_are_nobody(read):
    roster = read(
        "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
        '"Smith, Anna",7,s7,anna,7B\n"Student, Test",9,,x,7B\n'
    )
    assert (len(roster.rows), roster.names) == (3, {1: "Smith, Anna"})


def test_a_workbook_gives_what_its_cells_show(read):
    born = datetime.date(2014, 2, 1)
    rows = [["7Б"], [], [None, "№", "ФИО", "Дата"], [None, 1.0, "Орлов Борис", born]]
    roster = read(workbook(notes=[["Bring paper"]], pupils=rows))
    assert roster.rows == [["", "1", "Орлов Борис", "2014-02-01"]]


def test_two_classes_in_one_workbook_are_not_guessed_between(read):
    with pytest.raises(InputError, match=r"several sheets \(a and b\)"):
        read(workbook(a=[["Name"], ["Anna Smith"]], b=[["Name"], ["Ben Jones"]]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no learners' names"),
        ("Name,Id\n", "no learners' names"),
        ("1,2\n3,4", "no learners' names"),
        ('Name,Id\nAnna Smith,1\n"Ben Jones,2\nCy Young,3', "line 3: a quotation mark"),
        (b"\xd0\xcf\x11\xe0 an old xls", "neither a CSV file nor"),
        (b"PK\x03\x04 broken", "neither a CSV file nor"),
        ("Name\n" + "Anna Smith\n" * 20_000, "at most 20000 rows"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_says_why(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_workbook_that_unpacks_to_a_huge_size_is_refused_unopened(read):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 30_000_001)
    with pytest.raises(InputError, match="at most"):
        read(data.getvalue())


def test_a_mangled_list_is_read_or_refused_clearly(read):
    rng = random.Random(5)
    samples = ['sep=;\n№;ФИО\n1;"Орлов, Борис"\n2;Ёлкина А.\n'.encode(), b"Anna,Smith\nBen,Jones"]
    samples.append(workbook(a=[["Name"], ["Anna Smith"]]))
    read_well = 0
    for _ in range(600):
        data = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 5)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.randrange(4)] = rng.choices(
                b'";,\t\n\r\0\xff1a ', k=rng.randrange(3)
            )
        with contextlib.suppress(InputError):
            roster = read(bytes(data))
            assert roster.names and {len(row) for row in roster.rows} == {len(roster.header)}
            read_well += 1
    assert read_well > 100


def test_a_formula_stays_text_and_a_number_stays_a_number():
    cells = ["=1+1", "@a", " -a", "x;=1+1", "<b>", "-5", "+79001234567", "-", "Ёж"]
    data = csv_bytes([cells], ",")
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["'=1+1", "'@a", "' -a", "x;'=1+1", "<b>", "-5", "+79001234567", "-", "Ёж"]
    ]
