"""What the desk reads: assignments, backups, links, class lists and dropped files."""

import json
from pathlib import Path

import pytest

FORMATS = Path(__file__).parents[2] / "formats"
DAMAGED = "This is not an assignment file, or it has been damaged or edited."
NEWER = "This file comes from a newer edition of the book. Open it at that edition’s desk."


def or_why(expression):
    return f"async (given) => {{ try {{ return {expression} }} catch (e) {{ return e.message }} }}"


def test_an_assignment_of_any_version_is_read_unless_it_was_edited(desk, plan):
    samples = [(FORMATS / f"assignment-{n}.json").read_text("utf-8") for n in (1, 2, 3)]
    text = plan.assignment.to_json()
    sound = [*samples, text, json.dumps(json.loads(text), indent=2, sort_keys=True)]
    edited = [text.replace("Week 1", "Week 2"), text[:-9], "", "null", "[]", "[" * 100_000]
    newer = text.replace('"version":3', '"version":4')
    assert desk(or_why("readAssignment(given).id"), [*sound, *edited, newer]) == [
        *(json.loads(one)["id"] for one in sound),
        *[DAMAGED] * len(edited),
        NEWER,
    ]


def test_the_stored_backup_opens_whole_and_is_written_back_the_same(desk):
    text = (FORMATS / "desk-backup-1.json").read_text("utf-8")
    opened = """(text) => {
        const { term, assignments } = readBackup(text);
        return [isBackup(text), new Gradebook(term).csv(), backupText(term, assignments)];
    }"""
    [(is_backup, table, again)] = desk(opened, [text])
    assert (is_backup, json.loads(again)) == (True, json.loads(text))
    assert table.splitlines() == [
        "\ufeffName,Week 1,Total,Out of,Note",
        "Anna Lee,2,2,2,",
        "Thomas Baker,1,1,2,",
        "Sam Ng,2,2,2,",
    ]


def test_a_damaged_backup_is_refused(desk):
    text = (FORMATS / "desk-backup-1.json").read_text("utf-8")
    faults = [('"final":2', '"final":"2"'), ('"typed"', '"x"'), ("Week 1\\", "Week 2\\")]
    damaged = [text[:-9], "{}", *(text.replace(*fault) for fault in faults)]
    newer = text.replace('"version":1', '"version":2', 1)
    refusal = "This is not a backup of the desk, or it has been damaged. Nothing was changed."
    assert desk(or_why("readBackup(given)"), [*damaged, newer]) == [*[refusal] * 5, NEWER]


def test_a_class_list_with_no_names_or_past_the_limit_is_refused(desk):
    lists = ["1\n2\n3", "Name", "Anna Lee\n" * 5001, "Anna Lee\t" * 101, '"Anna Lee\nTom "T" Ng']
    assert desk(or_why("[...readRoster(given).names.values()]"), lists) == [
        *["No names were found in this list. Paste just the column of names, or head it “Name”."]
        * 2,
        *["This list is too large. The limit is 5000 rows and 100 columns."] * 2,
        ['"Anna Lee', 'Tom "T" Ng'],
    ]


@pytest.fixture
def codes_in(desk):
    read = (
        "[...findCodes(await readText(new File([Uint8Array.from(given)], 'f')))].map((c) => c.name)"
    )
    return lambda files: desk(or_why(read), [list(data) for data in files])


def test_a_saved_chat_is_read_in_any_usual_encoding(codes_in, hand_in):
    chat = f"Мой код:\r\n{hand_in('Аня')}\r\n"
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "koi8-r"]
    assert codes_in(chat.encode(one) for one in encodings) == [["Аня"]] * len(encodings)


def test_a_file_that_is_not_text_is_said_so(codes_in):
    files = [b"%PDF-1.7", b"\x89PNG\r\n\x1a\n" + bytes(40)]
    assert {why.partition(".")[0] for why in codes_in(files)} == {
        "not read: the desk takes plain text, or a zip of it"
    }
