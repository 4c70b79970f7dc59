import os
import time

from ttt.cli.builder import cache as sites


def test_a_change_to_the_package_a_chapter_or_the_settings_means_a_new_build(tmp_path, monkeypatch):
    monkeypatch.setattr(sites, "HOME", tmp_path)
    monkeypatch.setattr(sites, "PACKAGE", tmp_path / "ttt")
    seen = set()
    names = ("ttt/geometry.py", "book/ru/index.md", "_config.yml", "_toc.yml", "_static/my.css")
    for text in ("before", "after"):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
            seen.add(sites._build_name())
    assert len(seen) == 10


def test_a_site_that_was_built_without_python_is_built_again_once_that_is_fetched(monkeypatch):
    monkeypatch.setattr(sites.python, "is_available", lambda: False)
    without = sites._build_name()
    monkeypatch.setattr(sites.python, "is_available", lambda: True)
    assert sites._build_name() != without


def test_old_builds_are_forgotten_and_nothing_else_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TTT_CACHE", str(tmp_path))
    monkeypatch.setattr(sites, "_build_name", lambda: "ttt-site-9")
    monkeypatch.setattr(sites.python, "fetch", lambda: None)
    for name in ["mine", *(f"ttt-site-{days}" for days in (2, 3, 4, 9))]:
        (tmp_path / name).mkdir()
        (tmp_path / name / "search.html").touch()
        then = time.time() - int(name[-1] if name != "mine" else 99) * 24 * 3600
        os.utime(tmp_path / name, (then, then))
    assert sites.built_site() == tmp_path / "ttt-site-9"
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "mine",
        "ttt-site-2",
        "ttt-site-3",
        "ttt-site-9",
    ]
