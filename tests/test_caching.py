from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest
from filelock import FileLock, Timeout

from tests.site.books import copy_project, python
from ttt.caching import cached, fingerprint
from ttt.ultimate import match, players
from ttt.widgets import TipChart


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TTT_CACHE", str(tmp_path / "cache"))


def test_a_result_is_computed_once_for_each_name():
    compute = count().__next__
    assert [cached(name, compute) for name in "aab"] == [0, 0, 1]


def test_a_result_is_computed_again_for_other_inputs():
    compute = count().__next__
    assert [cached("a", compute, inputs=inputs) for inputs in "xxy"] == [0, 0, 1]


@pytest.mark.slow
def test_a_result_is_computed_again_when_a_game_is_edited_but_not_a_widget(tmp_path):
    root = copy_project(tmp_path)

    def result_after_editing(name, fresh_result):
        with (root / "ttt" / name).open("a") as source:
            source.write("# edited\n")
        script = f"from ttt.caching import cached; print(cached('a', lambda: {fresh_result}))"
        return int(python(root, "-c", script, cwd=root).stdout)

    edited = ["home.py", "widgets/tips.py", "ultimate/tips.py", "classic/rules.py", "geometry.py"]
    assert list(map(result_after_editing, edited, count())) == [0, 0, 2, 3, 4]


def test_whoever_wants_a_result_that_is_being_computed_waits_for_it(monkeypatch):
    """The first caller finishes only once the second has found the lock taken, or has returned."""

    class WatchedLock(FileLock):
        def __enter__(self):
            try:
                self.acquire(blocking=False)
            except Timeout:
                second_has_tried.set()
                self.acquire()
            return self

    def compute():
        second.append(others.submit(cached, "a", lambda: 9))
        second[0].add_done_callback(lambda _: second_has_tried.set())
        second_has_tried.wait()
        return 7

    monkeypatch.setattr("ttt.caching.FileLock", WatchedLock)
    second, second_has_tried = [], Event()
    with ThreadPoolExecutor() as others:
        assert (cached("a", compute), second[0].result()) == (7, 7)


@pytest.mark.parametrize("damage", [("7}", "8}"), ("7}", ""), ("result", "other")])
def test_a_damaged_result_is_computed_again(tmp_path, damage):
    cached("a", lambda: 7)
    path = tmp_path / "cache/results/a.json"
    path.write_text(path.read_text().replace(*damage))
    assert cached("a", lambda: 9) == 9


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "cache").touch()
    assert [cached("a", lambda: 7), cached("a", lambda: 9)] == [7, 9]


def test_a_fingerprint_follows_names_and_contents_but_not_bytecode(tmp_path):
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "a.py").write_text("1")
    first = fingerprint(tmp_path)
    (tmp_path / "__pycache__/a.pyc").write_text("1")
    assert fingerprint(tmp_path) == first
    (tmp_path / "a.py").write_text("2")
    edited = fingerprint(tmp_path)
    (tmp_path / "a.py").rename(tmp_path / "b.py")
    assert len({first, edited, fingerprint(tmp_path)}) == 3


def test_a_chart_from_the_cache_has_the_matches_that_were_played(monkeypatch):
    played = match(players.following(players.tips.TIPS[3]), players.random, 8, progress=False)
    assert played.first_loss
    assert TipChart(3, games=8).matches["alone"] == played
    monkeypatch.setattr("ttt.widgets.tips.match", lambda *_, **__: pytest.fail("It played again."))
    assert TipChart(3, games=8).matches["alone"] == played
