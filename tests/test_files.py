import codecs
import random
import sys
from pathlib import Path

import pytest

from tests.paths import ROOT
from ttt import InputError, files

RUSSIAN = "Фамилия;Имя\nЁлкина;Алёна\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, ending):
    assert files.decode(RUSSIAN.replace("\n", ending).encode(encoding)) == RUSSIAN


def test_a_big_endian_byte_order_mark_is_followed_and_dropped():
    assert files.decode(codecs.BOM_UTF16_BE + "Ёж".encode("utf-16-be")) == "Ёж"


def test_western_accents_are_not_taken_for_russian():
    assert files.decode("Zoë Müller, José".encode("cp1252")) == "Zoë Müller, José"


def test_one_stray_zero_byte_does_not_turn_utf_8_into_utf_16():
    text = RUSSIAN + "\0" + RUSSIAN
    assert files.decode(text.encode()).replace("\0", "") == RUSSIAN * 2


def test_any_bytes_at_all_become_text():
    rng = random.Random(0)
    for _ in range(1000):
        data = rng.choice([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE]) + rng.randbytes(20)
        assert "\r" not in files.decode(data)


def test_a_file_may_be_as_large_as_the_limit_but_no_larger(tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes(b"a" * 2001)
    assert files.read_text(path, 2001) == "a" * 2001
    with pytest.raises(InputError, match=r"list\.txt: the file is larger than the limit of 2 kB"):
        files.read_text(path, 2000)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt: there is no such file"):
        files.read_text(tmp_path / "gone.txt", 10)
    with pytest.raises(InputError, match="cannot be read"):
        files.read_text(tmp_path, 10)


def test_a_file_is_written_as_utf_8_into_a_new_folder_with_nothing_left_over(tmp_path):
    path = tmp_path / "new" / "marks.csv"
    files.write_atomically(path, b"old")
    files.write_atomically(path, "Ёж\n")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"\xd0\x81\xd0\xb6\n")


def test_a_write_that_fails_half_way_leaves_what_was_there(tmp_path, monkeypatch):
    def fill_the_disk(draft, data):
        draft.write_text("half")
        raise OSError(28, "full")

    path = tmp_path / "marks.csv"
    path.write_text("old")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(InputError, match=r"marks\.csv: cannot be written \(No space left"):
        files.write_atomically(path, "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("ФИО\nИванова Анна\nПетров Борис\n", "cp866"),
        ("ЯКОВЛЕВ ЯКОВ\nОРЛОВА МАРИЯ\n", "cp1251"),
        ("КОТ\nИ.И\nЕЁ\n№ 1 — «кот»\n", "cp1251"),
        ("Renée Lefèvre\nSøren O’Neil\n", "cp1252"),
        ("Name\nAnn Lee\nAndré Silva\nNiamh O’Neil\nAna Muñoz\n", "cp1252"),
    ],
    ids=range(5),
)
def test_a_few_names_are_enough_to_tell_an_old_code_page(text, encoding):
    assert files.decoded(text.encode(encoding))[:2] == (text, encoding)


@pytest.mark.parametrize("text", ["", "Ann", "é", "Я", "Zoë\n", "Ann 😀", "ёж", "a – b", "2+2-1"])
def test_a_short_text_in_utf_8_is_never_taken_for_a_code_page(text):
    assert files.decoded(text.encode()) == (text, "", False)


def test_the_first_letter_that_is_not_ascii_may_come_after_a_megabyte():
    assert files.decode(b"Anna Lee\n" * 120_000 + "Zoë".encode())[-7:] == "Lee\nZoë"


def test_every_chapter_and_bank_is_read_as_utf_8():
    paths = [*ROOT.glob("book/**/*.md"), *ROOT.glob("ttt/exercises/**/*.toml")]
    assert paths
    assert [one for one in paths if files.decode(one.read_bytes()) != one.read_text("utf-8")] == []


def test_a_letter_cut_in_two_spoils_no_other():
    assert files.decode("Анна\nБорис".encode()[:-1]) == "Анна\nБори\ufffd"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_private_file_stays_private(tmp_path):
    path = tmp_path / "marks.csv"
    path.touch(mode=0o600)
    files.write_atomically(path, "new")
    assert path.stat().st_mode & 0o777 == 0o600
