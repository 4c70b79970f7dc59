"""Which files are notebooks, and whose."""

import json
import subprocess
import sys
from email.message import EmailMessage
from pathlib import Path

import pytest

from tests.grade.inbox.archives import zipped
from tests.paths import FORMATS
from ttt.assign.labs import LAB_NAMES
from ttt.grade.inbox.notebook import Notebook
from ttt.grade.inbox.signatures import NotebookOwners
from ttt.grade.inbox.sources import read_inbox
from ttt.grade.lists.roster import read_roster
from ttt.labs.tasks import LABS

CANVAS = 'Student,ID,Section\n"Gray, Eli",4411,9A\n"Ng, Sam",12,9A\n"Ng, Sam",13,9A'
WORKSHEET = "Identifier,Full name\nParticipant 7,Sam Ng\nParticipant 6,Sam Ng"
PLAIN = "Name,ID number,Email\nEli Gray,1,eli@x.org\nSam Ng,6,s@x.org\nSam Ng,7,t@x.org\nHa My,8,"


def text(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [cell]} for cell in cells]})


BLANK = text('NAME = ""', "def sends_to(move): ...")


def letter(sender):
    mail = EmailMessage()
    mail["From"] = sender
    mail.set_content("Here it is.")
    mail.add_attachment(BLANK.encode(), "application", "json", filename="lab-rules.ipynb")
    return b"From x Fri Jan 15 10:00:00 2027\n" + mail.as_bytes() + b"\n"


@pytest.fixture
def inbox(tmp_path):
    def read(files, folder="in"):
        for name, content in files.items():
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if type(content) is str else content)
        return list(read_inbox([str(tmp_path / folder)]))

    return read


@pytest.fixture
def found(inbox):
    """The notebooks' names; and each code, or what is said of a file."""

    def find(files):
        finds = inbox(files)
        names = sorted(one.name for one in finds if isinstance(one, Notebook))
        return names, [one[1] for one in finds if not isinstance(one, Notebook)]

    return find


def test_every_lab_is_known_by_name():
    assert tuple(LABS) == LAB_NAMES


@pytest.mark.parametrize(
    "line",
    ['NAME = "Анна Ли"', "NAME=' Анна  Ли '  # me", "NAME =\xa0Анна Ли", 'NAME = "«Анна Ли»"'],
)
def test_the_typed_name_comes_first_however_it_is_typed(found, line):
    assert found({"Tom.ipynb": text(line, 'NAME = ""')}) == (["Анна Ли"], [])


@pytest.mark.parametrize(
    "value", ['input("Your name: ")', 'f"{a} {b}"', "first + last", "me", "None", '"Your name"']
)
def test_what_is_not_a_name_is_not_taken_for_one(found, value):
    files = dict.fromkeys(["Fay Ward.ipynb", "Gus Bell.ipynb"], text(f"NAME = {value}"))
    assert found(files) == (["Fay Ward", "Gus Bell"], [])


def test_with_no_typed_name_the_file_or_its_own_folder_gives_one(inbox, tmp_path):
    paths = {
        "Ann Lee.ipynb": "Ann Lee",
        "lab-rules_Bob (1).ipynb.json": "Bob",
        "Cy/lab-rules.ipynb": "Cy",
        "Di_1234_assignsubmission_file_/mine.ipynb": "Di",
        "Zoë Ng_2_assignsubmission_file_my homework final.ipynb": "Zoë Ng",
        "Participant_3_assignsubmission_file/lab-rules.ipynb": "",
        "ed/Noughts.ipynb": "ed",
        "flo/Noughts.ipynb": "flo",
        "late/Gus.ipynb": "Gus",
        "Hal Jones/lab-rules/lab-rules.ipynb": "Hal Jones",
        "Ida King/second go.ipynb": "Ida King",
        "Mrs Cole/Jo.ipynb": "Jo",
        "Mrs Cole/lab-rules.ipynb": "",
        "Copy of Mary-Jane_O'Neil 7B v2.ipynb": "Mary-Jane O'Neil 7B",
        "ДЗ Орлова Вера - копия.ipynb": "Орлова Вера",
        "Pupil 1.ipynb": "Pupil 1",
        "pupil_02_lab-rules.ipynb": "pupil 02",
        "Seat-12/lab-rules.ipynb": "Seat 12",
        "Kit Moss 2.ipynb": "Kit Moss",
        "Lu 15.01.2027.ipynb": "Lu",
        "lab-rules (2).ipynb": "",
        "Untitled3 FINAL.ipynb": "",
        "9a/2027-01-15.ipynb": "",
    }
    finds = inbox(dict.fromkeys(paths, BLANK))
    assert {Path(o.place).relative_to(tmp_path / "in").as_posix(): o.name for o in finds} == paths


def test_a_notebook_is_known_by_its_content_in_any_encoding_and_any_depth_of_zips(found):
    archive = {
        "Ann_12_assignsubmission_file/work.zip": zipped({"lab-rules.ipynb": BLANK}),
        "Di_13_assignsubmission_file/lab-rules.json": BLANK,
        "__MACOSX/._lab-rules.ipynb": "junk",
    }
    saved = {"Bob.txt": BLANK.encode("utf-8-sig"), "Cy.IPYNB": BLANK.encode("utf-16")}
    assert found(saved | {"all.zip": zipped(archive)}) == (["Ann", "Bob", "Cy", "Di"], [])


def test_a_name_in_a_zip_from_russian_windows_is_read(found):
    name = "Орлова Вера".encode("cp866")
    data = zipped({f"{'x' * len(name)}.ipynb": BLANK}).replace(b"x" * len(name), name)
    assert found({"9a.zip": data}) == (["Орлова Вера"], [])


def test_the_lab_is_told_by_the_functions_or_not_at_all(inbox):
    cells = {"a": "def minimax(grid): ...", "b": "def sends_to(move): ...", "c": "print(1)"}
    finds = inbox({f"{name}.ipynb": text(cell) for name, cell in cells.items()})
    assert sorted(one.lab for one in finds) == ["", "lab-proof", "lab-rules"]


def test_a_code_pasted_into_a_notebook_is_found_too(inbox, hand_in):
    code, notebook = inbox({"Ann.ipynb": text(f"# {hand_in('Ann Lee')}")})
    assert (code.hand_in.name, notebook.name) == ("Ann Lee", "Ann")


@pytest.mark.parametrize("content", [BLANK, text('NAME = "Ann Lee"')], ids=range(2))
def test_copies_from_two_learners_differ_and_a_moved_file_stays_itself(inbox, tmp_path, content):
    paths = [
        *(f"{folder}/lab-rules.ipynb" for folder in ("Ann", "Bob", "1", "2")),
        *(f"Sam Ng_{number}_assignsubmission_file/a.ipynb" for number in (6, 7)),
        *("7A/Sam Ng.ipynb", "7B/Sam Ng.ipynb", "Untitled.ipynb", "Untitled (1).ipynb"),
    ]
    files = dict.fromkeys(paths, content)
    ids = sorted(one.id for one in inbox(files))
    assert len(set(ids)) == len(paths)
    assert sorted(one.id for one in inbox(files, "done/spring")) == ids
    twice = [str(tmp_path / "in"), str(tmp_path / "in/Ann/lab-rules.ipynb")]
    assert sorted(one.id for one in read_inbox(twice)) == ids


@pytest.mark.parametrize(
    ("roster", "name", "content", "signature"),
    [
        (CANVAS, "grayeli_4411_902211_lab-rules.ipynb", BLANK, ("Gray, Eli", 0)),
        (CANVAS, "ngsam_LATE_13_902211_a.ipynb", text('NAME = "Eli Gray"'), ("Ng, Sam", 2)),
        (CANVAS, "grayeli_999_902211_a.ipynb", BLANK, ("grayeli", None)),
        (PLAIN, "grayeli_4411_902211_a.ipynb", BLANK, ("Eli Gray", 0)),
        (PLAIN, "ngsam_6_902211_a.ipynb", BLANK, ("Sam Ng", None)),
        (WORKSHEET, "Sam Ng_6_assignsubmission_file_a.ipynb", BLANK, ("Sam Ng", 1)),
        (PLAIN, "Sam Ng_6_assignsubmission_file_a.ipynb", BLANK, ("Sam Ng", None)),
        (PLAIN, "Sam Ng_6_assignsubmission_file/a", text('NAME = "t@x.org"'), ("Sam Ng", 2)),
        (PLAIN, "Eli Gray_6_assignsubmission_file/a", text('NAME = "Eli"'), ("Eli Gray", 0)),
        (PLAIN, "T@x.org.ipynb", BLANK, ("Sam Ng", 2)),
        (PLAIN, "t@x.org.ipynb", text('NAME = "Eli"'), ("Eli", None)),
        (PLAIN, "mail.eml", letter("Sam <s@x.org>"), ("Sam Ng", 1)),
        (PLAIN, "Ha My.ipynb", BLANK, ("Ha My", None)),
        (PLAIN, "eligray_2.ipynb", BLANK, ("Eli Gray", None)),
        ("Name\nPupil 1\nPupil 2", "Pupil 2.ipynb", BLANK, ("Pupil 2", None)),
        (PLAIN, "Untitled3 FINAL.ipynb", BLANK, ("", None)),
    ],
    ids=range(16),
)
def test_only_an_account_or_an_address_settles_a_row(
    inbox, tmp_path, roster, name, content, signature
):
    (tmp_path / "class.csv").write_text(roster)
    [notebook] = inbox({name: content})
    assert NotebookOwners(read_roster(tmp_path / "class.csv")).of(notebook) == signature


def test_with_no_list_namesakes_and_senders_stay_apart(inbox):
    files = {f"Sam Ng_{number}_assignsubmission_file/a.ipynb": BLANK for number in (6, 7)}
    finds = inbox(files | {"all.mbox": letter("a@x.org") + letter("b@x.org")})
    names = ["Sam Ng (6)", "Sam Ng (7)", "a@x.org", "b@x.org"]
    assert sorted(map(NotebookOwners(None).of, finds)) == [(name, None) for name in names]


@pytest.mark.parametrize("is_zipped", [False, True])
def test_only_our_own_files_and_a_systems_litter_are_passed_over(found, hand_in, is_zipped):
    code = hand_in("Eve")
    names = ["assignment.json", "lab-rules.ipynb", "lab-rules-solved.ipynb", "lesson.html"]
    names += [".ipynb_checkpoints/Ann-checkpoint.ipynb", "lab-rules_Ann.ipynb"]
    files = dict.fromkeys(names, BLANK) | {"lab-proof.ipynb": text('NAME = "Bob"')}
    ours = ["7b.class.json", "7b.csv", "ttt-names.json", "f/.ttt-feedback.json", "f/Eve.html"]
    files |= dict.fromkeys(ours, code) | {
        "renamed.txt": f' {{\n "format" : "ttt-class", "code": "{code}"}}'.encode("utf-16"),
        "report.html": f'<head><meta name="ttt-results" content="7b"></head>{code}',
        ".hidden.txt": code,
    }
    for name in ("results-0.html", "results-1.html", "desk-backup-1.json", "assignment-2.json"):
        files[f"old/{name}"] = (FORMATS / name).read_bytes()
    assert found({"all.zip": zipped(files)} if is_zipped else files) == (["Ann", "Bob"], [code])


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("Ann.ipynb", BLANK[:-3], "damaged"),
        ("Ann.ipynb", '{"cells": [1]}', "damaged"),
        ("Ann.ipynb", "", "damaged"),
        ("Ann.zip", "no zip", "damaged"),
        ("Ann.py", "def sends_to(move): ...", "Ask for the .ipynb file"),
        ("Ann.html", '<body class="jp-Notebook">', "Ask for the .ipynb file"),
        ("Ann.pdf", "%PDF-1.7", "a PDF"),
        ("Ann.ipynb", text(*["1"] * 501), "more than 500 code cells"),
    ],
    ids=range(8),
)
def test_what_cannot_be_marked_is_named_and_signed(inbox, name, content, words, is_zipped):
    files = {f"Ann Lee_3_assignsubmission_file/{name}": content}
    [problem] = inbox({"all.zip": zipped(files)} if is_zipped else files)
    assert (problem.place.endswith(name), problem.signed) == (True, "Ann Lee")
    assert words in problem.text


def test_a_huge_notebook_in_a_zip_is_called_large_and_costs_no_other(found, monkeypatch):
    monkeypatch.setattr("ttt.grade.inbox.documents.MAX_PART_SIZE", 1_000_000)
    data = zipped({"Ann.ipynb": BLANK + " " * 1_000_000, "Bob.ipynb": BLANK})
    assert found({"all.zip": data}) == (["Bob"], ["not read: it is too large, at more than 1 MB."])


def test_codes_are_read_without_loading_the_labs(inbox, hand_in, tmp_path):
    inbox({"chat.txt": hand_in("Ann"), "assignment.json": "", "lab-rules.ipynb": BLANK})
    script = (
        "import sys; from ttt.grade.inbox.sources import read_inbox;"
        "print(len(list(read_inbox(sys.argv[1:]))), {'ttt.labs', 'IPython'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, tmp_path / "in"]
    assert subprocess.check_output(command, text=True) == "1 set()\n"
