import contextlib
import csv
import datetime
import io
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest

from ttt import InputError
from ttt.grade.lists.roster import read_roster
from ttt.grade.lists.tables import csv_bytes


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8", **choices):
        path = tmp_path / "class.csv"
        path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return read_roster(path, **choices)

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


@pytest.mark.parametrize(("size", "cause"), [(30_000_001, "at most 30 MB"), (6_000_000, "to 6 MB")])
def test_a_workbook_that_unpacks_to_a_huge_size_is_refused_unopened(read, size, cause):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", "")
        archive.writestr("xl/styles.xml", b" " * size)
    with pytest.raises(InputError, match=cause):
        read(data.getvalue())


def test_a_mangled_list_is_read_or_refused_clearly(read):
    rng = random.Random(5)
    samples = ['sep=;\n№;ФИО\n1;"Орлов, Борис"\n2;Ёлкина А.\n'.encode(), b"Anna,Smith\nBen,Jones"]
    samples.append(b"<table><tr><th>Name<th>Surname<tr><td>Anna<td>Smith</table>")
    read_well = 0
    for _ in range(300):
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
    assert read_well > 60


def test_a_formula_stays_text_and_a_number_stays_a_number():
    cells = ["=1+1", "@a", " -a", "x;=1+1", "<b>", "-5", "+79001234567", "-", "Ёж"]
    data = csv_bytes([cells], ",")
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["'=1+1", "'@a", "' -a", "x;'=1+1", "<b>", "-5", "+79001234567", "-", "Ёж"]
    ]


@pytest.mark.parametrize(
    ("text", "learners"),
    [
        ("Adams,Tom\nChild,Ben\nLee,Anna", ["Adams Tom", "Child Ben", "Lee Anna"]),
        ("Child,Ben\nLee,Anna", ["Child Ben", "Lee Anna"]),
        ("Child,Age\nBen Jones,9\nAnna Lee,9", ["Ben Jones", "Anna Lee"]),
        ("Group 1\nName\nZed Ray\nGroup 2\nName,Email\nAnna Lee,a@b.org", ["Zed Ray", "Anna Lee"]),
        ("Name,No\nZed Ray,1\nSurname,Forename\nLee,Anna", ["Zed Ray", "Lee Anna"]),
        ("Anna Lee,1\nName,No\nZed Ray,2", ["Anna Lee", "Zed Ray"]),
        ("Zed Ray*\nAnna Lee", ["Zed Ray*", "Anna Lee"]),
        ("Zed Ray,absent\nAnna Lee,5\nCy Ng,4", ["Zed Ray", "Anna Lee", "Cy Ng"]),
        ("Иванова Анна (7Б)\nПетров Борис", ["Иванова Анна (7Б)", "Петров Борис"]),
        ("Last Name,First Name,Quiz\nDate,,15-Jan\nPoints,,100\nLee,Anna,90", ["Lee Anna"]),
        ("7B Maths,,1 May\nClass average,,90%\nLee,Anna,90\nNg,Cy,80", ["Lee Anna", "Ng Cy"]),
        ("Preferred name,Surname,Form\nAnna,Lee,7B", ["Anna Lee"]),
        ("Name;Vorname;Klasse\nLee;Anna;7B", ["Lee Anna"]),
        ("Name,First name\nAnna Lee,Anna", ["Anna Lee"]),
        ("№;ФИО;;№;ФИО\n1;Ли Анна;;3;Ким Вера\n2;Ян Глеб", ["Ли Анна", "Ян Глеб", "Ким Вера"]),
        ("<html><table><tr><td>Name<tr><td>Anna&nbsp;<b>Lee</b></table>", ["Anna Lee"]),
        ('<?xml?><Row><Cell/><Cell>Name</Cell></Row><Row><Cell ss:Index="2">Cy Ng', ["Cy Ng"]),
    ],
    ids=range(17),
)
def test_no_learner_is_taken_for_a_title_or_a_header_nor_the_reverse(read, text, learners):
    assert names(read(text)) == learners


def test_half_a_name_under_an_unknown_heading_is_read_too(read):
    assert read("Surname,Kutsumanimi\nLee,Anna\nNg,Cy").spellings(0) == ["Lee", "Anna Lee"]


def test_the_account_names_the_header_the_columns_the_encoding_and_every_other_row(read):
    assert read("Список 7Б\n\n№;ФИО\n1;Орлов Борис\n2;\nИтого;1", "cp866").account == [
        "The header is row 3. Names are taken from column B (“ФИО”).",
        "The file is not in Unicode, and was read as cp866. "
        "If names look wrong, save it as “CSV UTF-8”.",
        "Row 1 is taken for a title, and left out: Список 7Б",
        "Row 5 is kept, but not as a learner: 2",
        "Row 6 is kept, but not as a learner: Итого, 1",
    ]


@pytest.mark.parametrize(
    "choices", [{"names": "oppilas"}, {"header": 2, "names": "b"}, {"header": 2, "names": "2"}]
)
def test_the_teacher_can_choose_the_header_and_the_columns(read, choices):
    roster = read("Syksy\nHuoltaja,Oppilas\nPat Lee,Anna Lee\nKim Ng,Cy Ng", **choices)
    assert (roster.header, names(roster)) == (["Huoltaja", "Oppilas"], ["Anna Lee", "Cy Ng"])


def test_with_no_header_chosen_even_the_first_row_is_a_learner(read):
    assert names(read("Tom Year\nAnna Lee", header=0)) == ["Tom Year", "Anna Lee"]


@pytest.mark.parametrize(
    ("choices", "cause"),
    [({"names": "Z"}, "no column “Z”"), ({"header": 9}, "row 9 is"), ({"sheet": "a"}, "no sheets")],
)
def test_a_choice_that_the_file_lacks_is_named(read, choices, cause):
    with pytest.raises(InputError, match=cause):
        read("Name\nAnna Lee", **choices)


def test_a_sheet_without_a_header_is_a_class_too_and_can_be_chosen(read):
    book = workbook(a=[["Name"], ["Anna Smith"]], b=[["Ben Jones"], ["Cy Ng"]])
    with pytest.raises(InputError, match=r"several sheets \(a and b\)\. Choose one with --sheet"):
        read(book)
    roster = read(book, sheet="B")
    assert names(roster) == ["Ben Jones", "Cy Ng"]
    assert roster.account[-1] == "Other sheets, not read: a."


def test_an_old_excel_file_is_read_and_half_of_one_is_refused(read):
    data = Path(__file__).with_name("class.xls").read_bytes()
    assert read(data).rows == [["1", "Анна Ёлкина"], ["2", "Ben Jones"]]
    with pytest.raises(InputError, match="nor a readable xlsx, xls or ods workbook"):
        read(data[:600] + data[-1024:])


@pytest.mark.parametrize("packing", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_an_ods_file_is_read_also_as_moodle_packs_it(read, packing):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(
        f"<table:table-row>{cell.format(t)}</table:table-row>" for t in ("Name", "Cy Ng")
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w", packing) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="a">{rows}</table:table>')
    assert names(read(data.getvalue())) == ["Cy Ng"]


def test_a_cell_in_a_sheets_far_corner_is_refused_and_does_not_end_the_program(read):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Name", 1
    book.save(data := io.BytesIO())
    with pytest.raises(InputError, match="2000000 cells"):
        read(data.getvalue())
