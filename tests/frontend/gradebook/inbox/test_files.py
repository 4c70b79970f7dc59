"""What the desk takes out of a dropped file."""

import base64
import codecs
import json

import pytest

from tests.grade.inbox.archives import zipped

NOT_TEXT = "not read: the desk takes plain text, or a zip of it. Open the file and paste its text."


@pytest.fixture
def dropped(desk):
    """By place, each text or problem in a file `f` of these bytes."""

    def drop(data):
        read = "(data) => readFiles(new File([Buffer.from(data, 'base64')], 'f'))"
        [finds] = desk(read, [base64.b64encode(data).decode()])
        return {one["source"]: one.get("text", one.get("problem")) for one in finds}

    return drop


def test_every_member_of_a_phones_export_is_read_or_named(dropped):
    members = {
        "_chat.txt": "Аня: код",
        "more/late.zip": zipped({"Боря.txt": "Боря".encode("utf-16")}),
        "photo.JPG": b"\xff\xd8\xff",
        "work.docx": zipped({"[Content_Types].xml": "", "word/document.xml": ""}),
        "lab.json": json.dumps({"cells": []}),
        "huge.txt": " " * 20_000_001,
        "cut.zip": zipped({"a": "a"})[:-30],
        "more/": "",
        "__MACOSX/._chat.txt": "",
    }
    assert dropped(zipped(members)) == {
        "f/_chat.txt": "Аня: код",
        "f/more/late.zip/Боря.txt": "Боря",
        "f/photo.JPG": NOT_TEXT,
        "f/work.docx": NOT_TEXT,
        "f/lab.json": "not read: this is a notebook. The command “ttt grade --run” marks those.",
        "f/huge.txt": "not read: the limit is 20 MB.",
        "f/cut.zip": "not read: it is damaged, or has a password.",
    }


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "Орлова Вера"), ("cp866", "file 1")])
def test_a_name_whose_encoding_the_zip_does_not_state_is_never_garbled(dropped, encoding, shown):
    name = "Орлова Вера".encode(encoding)
    data = zipped({"x" * len(name): "a"}).replace(b"x" * len(name), name)
    assert dropped(data) == {f"f/{shown}": "a"}


def test_a_zip_past_the_limits_is_named(dropped):
    data = "text"
    for _ in range(5):
        data = zipped({"a": data})
    assert "only 4 deep" in dropped(data)["f/a/a/a/a/a"]
    assert "at most 5000 files" in dropped(zipped({str(n): "" for n in range(5001)}))["f"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251", "koi8-r"])
def test_the_codes_in_a_chat_survive_any_usual_encoding(dropped, hand_in, encoding):
    code = hand_in("Аня")
    assert f":\r\n{code}\r\n" in dropped(f"Мой код:\r\n{code}\r\n".encode(encoding))["f"]


@pytest.mark.parametrize(
    "data",
    [b"%PDF-1.7", b"\x89PNG\r\n\x1a\n", "Аня: TTT1".encode("utf-16-le"), "TTT".encode("utf-32")],
)
def test_a_file_that_cannot_be_read_as_text_is_said_so(dropped, data):
    assert dropped(data) == {"f": NOT_TEXT}


def test_a_class_file_is_read_in_unicode_and_refused_in_a_code_page(dropped):
    text = '{"format": "ttt-class", "name": "Аня"}'
    assert dropped(codecs.BOM_UTF16_BE + text.encode("utf-16-be")) == {"f": text}
    assert "saved again in another encoding" in dropped(text.encode("cp1251"))["f"]
