"""What the desk takes out of a dropped file."""

import base64
import io
import json
import zipfile

import pytest

NOT_TEXT = "not read: the desk takes plain text, or a zip of it. Open the file and paste its text."


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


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


@pytest.mark.parametrize("encoding", ["cp866", "utf-8"])
def test_a_name_whose_encoding_the_zip_does_not_state_is_readable(dropped, encoding):
    name = "Орлова Вера".encode(encoding)
    data = zipped({"x" * len(name): "a"}).replace(b"x" * len(name), name)
    assert dropped(data) == {"f/Орлова Вера": "a"}


def test_a_zip_past_the_limits_is_named(dropped):
    data = "text"
    for _ in range(5):
        data = zipped({"a": data})
    assert "only 4 deep" in dropped(data)["f/a/a/a/a/a"]
    assert "at most 5000 files" in dropped(zipped({str(n): "" for n in range(5001)}))["f"]
