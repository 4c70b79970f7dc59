import io
import json
import os
import random
import textwrap
from email.message import EmailMessage

import openpyxl
import pytest

from tests.grade.inbox.archives import zipped
from tests.paths import ROOT
from ttt import InputError
from ttt.assign.stored import code
from ttt.assign.stored.code import Attempt, HandIn
from ttt.grade.inbox.problems import Problem
from ttt.grade.inbox.scan import Found, find_codes
from ttt.grade.inbox.sources import read_inbox


def code_of(name):
    return code.write(HandIn("00c0ffee", 1_800_000_000, name, (Attempt((40,), (3,)),) * 20))


ANNA, BORIS = code_of("Anna Smith"), code_of("Борис Орлов")


def found(text):
    return [
        (one.place, one.hand_in.name if isinstance(one, Found) else one.text)
        for one in find_codes(text, "chat")
    ]


def wrapped(text, width, joint):
    return joint.join(textwrap.wrap(text, width))


def test_codes_are_found_among_chat_with_their_lines():
    chat = f"[9:01] Anna: done!{ANNA}thx\n\n[9:02] Борис: вот «{BORIS}».\nttt 2 by 5 pm, ok?"
    assert found(chat) == [("chat, line 1", "Anna Smith"), ("chat, line 3", "Борис Орлов")]


@pytest.mark.parametrize(
    "joint", ["\n", "\n> ", "\n>> ", "\n  | ", " ", "\u200b", "\u00ad", "-\n", "=\n", "<br>&gt; "]
)
@pytest.mark.parametrize("width", [2, 7, 50])
def test_a_wrapped_or_quoted_code_is_whole(joint, width):
    chat = f"{wrapped(ANNA, width, joint)}\n{wrapped(BORIS, width, joint)}\nBy 10 pm"
    assert [name for _, name in found(chat)] == ["Anna Smith", "Борис Орлов"]


def test_a_code_split_over_messages_is_whole():
    chat = "[9:01] Anna: " + wrapped(ANNA, 45, "\n[9:01] Anna: ") + "\n[9:02] Dan: 42"
    assert found(chat) == [("chat, line 1", "Anna Smith")]


def test_a_code_in_small_letters_or_a_json_export_is_whole():
    export = json.dumps({"text": wrapped(ANNA.lower(), 30, "\n> ")})
    assert found(export) == [("chat, line 1", "Anna Smith")]


def test_two_codes_with_nothing_between_them_are_both_found():
    assert [name for _, name in found(ANNA + BORIS)] == ["Anna Smith", "Борис Орлов"]


def test_a_cut_off_code_is_reported_once_and_the_next_is_still_read():
    cut = wrapped(ANNA[:-5], 50, "\n")
    assert found(f"hello\n{cut}\n{BORIS}") == [
        ("chat, line 2", "the code is cut off. It seems to be from “Anna Smith”."),
        ("chat, line 5", "Борис Орлов"),
    ]


def test_a_code_cut_off_anywhere_is_never_taken_for_a_hand_in():
    for length in range(5, len(ANNA)):
        [problem] = find_codes(f"{ANNA[:length]}\n[9:02] Dan: 12 B", "chat")
        assert "cut off" in problem.text


def test_a_code_without_its_beginning_is_reported():
    assert found(f"{BORIS}\n{ANNA[9:]}") == [
        ("chat, line 1", "Борис Орлов"),
        ("chat, line 2", "the beginning of this code is missing."),
    ]


def test_folders_are_searched_in_any_encoding_and_other_files_are_named(tmp_path):
    (tmp_path / "late").mkdir()
    (tmp_path / "late/boris.txt").write_text(f"Борис\r\n{BORIS}", "utf-16")
    (tmp_path / "anna.txt").write_text(f"Привет {ANNA}", "cp1251")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    (tmp_path / ".DS_Store").write_bytes(b"\x89PNG\r\n")
    anna, boris, photo = read_inbox([str(tmp_path)])
    assert (anna.hand_in.name, boris.hand_in.name) == ("Anna Smith", "Борис Орлов")
    assert boris.place.endswith("boris.txt, line 2")
    assert str(photo).startswith(f"{tmp_path / 'photo.png'}: not read")


def test_a_dash_reads_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ANNA.encode())))
    assert [one.place for one in read_inbox(["-"])] == ["standard input, line 1"]


def test_a_missing_file_is_an_error():
    with pytest.raises(InputError, match="no such file"):
        list(read_inbox(["no-such-chat.txt"]))


def test_mangled_chat_gives_only_true_hand_ins_and_problems():
    rng = random.Random(4)
    scraps = ["TTT", "TTT1", "TTT9", "\n", "> ", "ſ", "K", "<br>", "\\n", "9" * 50, "B", "\0", "я"]
    kinds = set()
    for _ in range(500):
        text = f"{ANNA}\n{BORIS}"
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 0, 1, 30]) :]
        for one in find_codes(text, "chat"):
            kinds.add(type(one))
            assert isinstance(one, Problem) or code.write(one.hand_in) in (ANNA, BORIS)
    assert kinds == {Found, Problem}


@pytest.mark.parametrize("prefix", ["TT1", "1", "", "ТТТ1", "TTTI"])
def test_codes_that_lost_only_their_prefix_are_all_marked(prefix):
    chat = f"Anna: {prefix}{ANNA[4:]}\nBoris: {prefix}{BORIS[4:]}"
    assert found(chat) == [("chat, line 1", "Anna Smith"), ("chat, line 2", "Борис Орлов")]


@pytest.mark.parametrize("between", ["\n", "\nhi\n"])
def test_a_headless_code_after_a_cut_one_is_reported_too(between):
    cut, *headless = found(between.join([ANNA[:-9], BORIS[6:], ANNA[6:].lower()]))
    assert "Anna Smith" in cut[1]
    assert [text for _, text in headless] == ["the beginning of this code is missing."] * 2


def test_numbers_checksums_and_held_keys_are_not_taken_for_codes():
    assert found(f"{'1234567890' * 5} {'0bcdf123456789' * 3} h{'m' * 50} {code.SYMBOLS}") == []


def letter(text, encoding, **attachments):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "a@example.org", "ДЗ"
    mail.set_content(f"Мой код: {text}", cte=encoding)
    mail.add_alternative(f"<p>Мой код: {text}</p>", subtype="html", cte=encoding)
    for name, data in attachments.items():
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    return b"From a@example.org Fri Jan 15 10:00:00 2027\n" + mail.as_bytes() + b"\n"


def word_file(text):
    runs = "".join(f'<w:r w:rsidR="00B1"><w:t>{one}</w:t></w:r>' for one in textwrap.wrap(text, 30))
    return zipped({"word/document.xml": f"<w:p><w:r><w:t>Hi</w:t></w:r></w:p><w:p>{runs}</w:p>"})


@pytest.fixture
def in_file(tmp_path, monkeypatch):
    """What is found in a file `f` of these bytes: each place, with the name or the problem."""
    monkeypatch.chdir(tmp_path)

    def read(data):
        (tmp_path / "f").write_bytes(data)
        finds = read_inbox(["f"])
        return [(o.place, o.hand_in.name if isinstance(o, Found) else o.text) for o in finds]

    return read


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable", "8bit"])
def test_every_letter_in_a_mailbox_is_marked_or_named(in_file, encoding):
    letters = [letter(text, encoding) for text in (ANNA, BORIS[:-3], "")]
    assert in_file(b"".join(letters)) == [
        *[("f, letter 1, line 1", "Anna Smith")] * 2,
        ("f, letter 2, line 1", "the code is cut off. It seems to be from “Борис Орлов”."),
        ("f, letter 3", "no code was found here."),
    ]


def test_a_letters_attachments_are_read_or_named(in_file):
    mail = letter("", "base64", work=word_file(ANNA), photo=b"\x89PNG").partition(b"\n")[2]
    work, photo = in_file(mail)
    assert (work, photo[0]) == (("f/work, line 2", "Anna Smith"), "f/photo")


def test_a_subject_and_an_attachments_name_may_be_encoded(in_file):
    mail = EmailMessage()
    mail["Subject"] = f"Мой код {ANNA}"
    mail.add_attachment(BORIS, filename="работа.txt")
    assert in_file(mail.as_bytes()) == [
        ("f, line 1", "Anna Smith"),
        ("f/работа.txt, line 1", "Борис Орлов"),
    ]


@pytest.mark.parametrize("header", ["From: .Ann <a@b.c>", "From: Ann <a@"])
def test_an_odd_address_does_not_cost_a_letter_its_code(in_file, header):
    mail = f"MIME-Version: 1.0\n{header}\n\n{ANNA}\n"
    assert in_file(mail.encode()) == [("f, line 1", "Anna Smith")]


@pytest.mark.parametrize("text", ["{}\r\n\x1a", "\x1b[1m\x1b[32m {} \x1b[0m"])
def test_a_short_text_with_control_characters_is_not_taken_for_a_picture(in_file, text):
    assert in_file(text.format(code_of("A")).encode()) == [("f, line 1", "A")]


def test_a_damaged_workbook_is_named_once_and_slides_are_read(in_file):
    [(_, why)] = in_file(zipped({"xl/workbook.xml": "<", "xl/styles.xml": "<"}))
    assert "workbook is damaged" in why
    slide = f"<text:p>{ANNA[:30]}<text:span>{ANNA[30:]}</text:span></text:p>"
    slides = {"mimetype": "application/vnd.oasis.opendocument.presentation", "content.xml": slide}
    assert in_file(zipped(slides)) == [("f, line 1", "Anna Smith")]


def test_a_line_of_a_letter_that_starts_with_from_keeps_its_code(in_file):
    finds = in_file(letter("", "8bit") + f"From Anna: {ANNA}\n".encode())
    assert ("f, letter 2, line 1", "Anna Smith") in finds


def test_an_old_workbook_and_an_odt_file_are_read_and_an_old_word_file_is_named(in_file):
    odt = {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": f"<p>{ANNA}</p>"}
    assert in_file(zipped(odt)) == [("f, line 1", "Anna Smith")]
    xls = (ROOT / "tests/grade/lists/class.xls").read_bytes()
    assert in_file(xls) == [("f", "no code was found here.")]
    assert "an old Word or Outlook file" in in_file(xls[:8] + bytes(2000))[0][1]


def test_a_chat_whose_lines_look_like_mail_headers_is_still_a_chat(in_file):
    assert in_file(f"From Anna\nAnna: {ANNA}\n".encode()) == [("f, line 2", "Anna Smith")]
    assert in_file(f"From: Anna\nAnna: {ANNA}\n".encode()) == [("f, line 2", "Anna Smith")]


def test_a_learning_systems_zip_is_read_file_by_file(in_file):
    archive = {
        "Anna_1/onlinetext.html": f'<p>{ANNA[:30]}<span style="color: red">{ANNA[30:]}</span>',
        "Борис_2/work.docx": word_file(BORIS),
        "Cy_3/broken.zip": b"PK\x03\x04",
        "__MACOSX/._x": "",
    }
    assert in_file(zipped(archive)) == [
        ("f/Anna_1/onlinetext.html, line 1", "Anna Smith"),
        ("f/Борис_2/work.docx, line 2", "Борис Орлов"),
        ("f/Cy_3/broken.zip", "not read: it is damaged, or has a password."),
    ]


def test_a_forms_spreadsheet_is_read_row_by_row(in_file):
    book = openpyxl.Workbook()
    for row in [["Time", "Code"], [1, wrapped(ANNA, 40, "\n")], [2, BORIS]]:
        book.active.append(row)
    book.save(data := io.BytesIO())
    assert in_file(data.getvalue()) == [("f, line 2", "Anna Smith"), ("f, line 3", "Борис Орлов")]


def test_an_archive_past_the_limits_is_named_and_not_unpacked(in_file, monkeypatch):
    data = ANNA
    for _ in range(5):
        data = zipped({"a": data})
    assert "only 4 deep" in in_file(data)[0][1]
    monkeypatch.setattr("ttt.grade.inbox.documents.MAX_UNPACKED_SIZE", 1_000_000)
    assert "and 1 MB" in in_file(zipped({"a": " " * 1_000_001}))[0][1]


def test_a_mangled_zip_or_letter_gives_only_true_hand_ins_and_problems(in_file):
    rng, names = random.Random(7), set()
    samples = [zipped({"a.docx": word_file(ANNA)}), letter(ANNA, "base64", a=word_file(ANNA))]
    for _ in range(200):
        data = bytearray(rng.choice(samples))
        at = rng.randrange(len(data))
        data[at : at + rng.choice([1, 1, 50])] = rng.randbytes(rng.randrange(3))
        finds = in_file(bytes(data))
        assert finds
        names |= {text for _, text in finds if not text.endswith(".")}
    assert names == {"Anna Smith"}


def test_codes_given_in_place_of_a_file_are_one_message():
    with pytest.raises(InputError, match="in place of a file"):
        list(read_inbox([f"{ANNA} {BORIS} {ANNA}"]))


def test_a_folder_that_cannot_be_opened_is_named(tmp_path, monkeypatch):
    def refuse(path, scandir=os.scandir):
        if str(path).endswith("locked"):
            raise PermissionError(13, "", str(path))
        return scandir(path)

    (tmp_path / "locked").mkdir()
    monkeypatch.setattr(os, "scandir", refuse)
    assert [one.text for one in read_inbox([str(tmp_path)])] == [
        "cannot be read (Permission denied)."
    ]
    with pytest.raises(InputError, match="locked: cannot be read"):
        list(read_inbox([str(tmp_path / "locked")]))
