import random
import shutil
from contextlib import suppress

import pytest

from tests.paths import FORMATS
from ttt import InputError, folders
from ttt.folders import Folder, files_under

FIRST_FORMAT = FORMATS / "folder-manifest-1.json"


def fill(path, **files):
    return Folder(path, "site").fill(files)


def visible(path):
    return {name: content for name, content in files_under(path).items() if name[0] != "."}


def test_our_own_files_are_replaced_and_removed(tmp_path):
    fill(tmp_path, a=b"1", b=b"1")
    assert fill(tmp_path, a=b"2") == []
    assert visible(tmp_path) == {"a": b"2"}


def test_files_that_a_person_made_or_changed_are_never_touched(tmp_path):
    fill(tmp_path, edited=b"1", dropped=b"1")
    for name in ("edited", "dropped", "namesake", "unrelated"):
        (tmp_path / name).write_bytes(b"mine")
    for _ in range(2):
        assert fill(tmp_path, edited=b"2", namesake=b"2") == ["edited", "namesake"]
    assert list(visible(tmp_path).values()) == [b"mine"] * 4


def test_a_folder_in_a_files_place_is_left_alone(tmp_path):
    (tmp_path / "a").mkdir()
    assert fill(tmp_path, a=b"1") == ["a"]


def test_a_deleted_file_comes_back(tmp_path):
    fill(tmp_path, a=b"1")
    (tmp_path / "a").unlink()
    fill(tmp_path, a=b"1")
    assert visible(tmp_path) == {"a": b"1"}


def test_an_interrupted_run_leaves_nothing_that_looks_like_a_persons_file(tmp_path, monkeypatch):
    write = folders.write_atomically

    def interrupt_at_b(path, content):
        if path.name == "b":
            raise KeyboardInterrupt
        write(path, content)

    fill(tmp_path, a=b"1", b=b"1")
    monkeypatch.setattr(folders, "write_atomically", interrupt_at_b)
    with pytest.raises(KeyboardInterrupt):
        fill(tmp_path, a=b"2", b=b"2")
    monkeypatch.undo()
    assert fill(tmp_path, a=b"3", b=b"3") == []


def test_the_first_manifest_format_is_still_read(tmp_path):
    shutil.copy(FIRST_FORMAT, tmp_path / ".ttt-site.json")
    (tmp_path / "index.html").write_bytes(b"old")
    assert Folder(tmp_path, "site").in_the_way({"index.html": b"new"}) == []


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ('{"version": 2}', "a newer ttt"),
        ("", "damaged"),
        pytest.param("[" * 100_000, "damaged", id="deep"),
        ('{"version": 1, "files": {"../a": ["0"]}}', "damaged"),
        ('{"version": 1, "files": {"a": [null]}}', "damaged"),
        pytest.param(" " * 1_000_001, "larger than the limit", id="huge"),
    ],
)
def test_a_manifest_that_cannot_be_trusted_is_refused(tmp_path, manifest, message):
    (tmp_path / ".ttt-site.json").write_text(manifest)
    with pytest.raises(InputError, match=message):
        Folder(tmp_path, "site")


def test_no_damage_to_a_manifest_costs_a_file_or_gives_a_traceback(tmp_path):
    chance = random.Random(1)
    (tmp_path / "index.html").write_bytes(b"mine")
    for _ in range(300):
        data = bytearray(FIRST_FORMAT.read_bytes())
        start = chance.randrange(len(data))
        data[start : start + chance.randrange(4)] = chance.choices(b'\0\xff"[]{},:/.\\1', k=2)
        (tmp_path / ".ttt-site.json").write_bytes(data)
        with suppress(InputError):
            fill(tmp_path)
    assert visible(tmp_path) == {"index.html": b"mine"}
