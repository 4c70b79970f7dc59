"""What the desk reads: assignments, backups, links, class lists and dropped files."""

import json

from tests.paths import FORMATS

DAMAGED = "This is not an assignment file, or it has been damaged or edited."
NEWER = "This file comes from a newer edition of the book. Open it at that edition’s desk."
OLD_TABLE = """({ term, assignments }) => {
    const book = new Gradebook(fromOldTerm(term, assignments, { index: { released: [] } }));
    return [gradebookCsv(book, book.shown), book.former.map(({ name }) => name)];
}"""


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


def test_an_old_backup_opens_whole_even_without_its_assignment(desk):
    backup = json.loads((FORMATS / "desk-backup-1.json").read_text("utf-8"))
    tables = desk(OLD_TABLE, [backup, backup | {"assignments": ["damaged"]}])
    rows = ["Anna Lee,2,2,2,", "Thomas Baker,1,1,2,", "Sam Ng,2,2,2,"]
    assert tables == [["\r\n".join(["\ufeffName,Week 1,Total,Out of,Note", *rows, ""]), []]] * 2


def test_an_old_terms_namesakes_and_names_off_the_list_keep_their_typed_marks(desk):
    backup = json.loads((FORMATS / "desk-backup-1.json").read_text("utf-8"))
    backup["term"] |= {"roster": "Name,Class\nSam Ng,7B\nSam Ng,7B", "decisions": []}
    typed = [["ng sam (sam ng 7b, 2)", 1], ["ana lee", 2]]
    backup["term"]["columns"][0] |= {"typed": typed, "scores": []}
    [(table, former)] = desk(OLD_TABLE, [backup])
    assert (table.splitlines()[1:], former) == (
        ["Sam Ng,7B,,0,2,", "Sam Ng,7B,1,1,2,"],
        ["ana lee"],
    )


def test_a_damaged_backup_or_class_file_is_refused(desk):
    old = (FORMATS / "desk-backup-1.json").read_text("utf-8")
    faults = [('"final":2', '"final":"2"'), ('"typed"', '"x"'), ('"assignments"', '"x"')]
    refusal = "This is not a backup of the desk, or it has been damaged. Nothing was changed."
    damaged = [json.loads(old.replace(*fault)) for fault in faults]
    assert desk(or_why(f"({OLD_TABLE})(given)"), damaged) == [refusal] * 3

    text = (FORMATS / "class-1.class.json").read_text("utf-8")
    faults = [('"marks":"', '"marks":"x'), ('"row":3', '"row":4'), ('"value":15', '"value":-1')]
    faults += [('"column":"', '"column":"x'), ('["name"]', '["x"]'), ('"version":1', '"version":2')]
    damaged = [None, {}, *(json.loads(text.replace(*fault, 1)) for fault in faults)]
    assert desk(or_why("checkedClass(given)"), damaged) == [*[refusal] * 7, NEWER]


def test_a_class_list_with_no_names_or_past_the_limit_is_refused(desk):
    lists = ["1\n2\n3", "Name", "Anna Lee\n" * 5001, "Anna Lee\t" * 101, '"Anna Lee\nTom "T" Ng']
    assert desk(or_why("[...readRoster(given).names.values()]"), lists) == [
        *["No names were found in this list. Choose their columns below, or paste just the names."]
        * 2,
        *["This list is too large. The limit is 5000 rows and 100 columns."] * 2,
        ['"Anna Lee', 'Tom "T" Ng'],
    ]
