"""Real builds, of a small sample book."""

import json
import shutil

FINGERPRINT = "from ttt.site.cache import fingerprint; print(fingerprint())"
EXTRA = """
from ttt.locale import language

def write(folder):
    (folder / "extra.txt").write_text(language())
"""


def pages(site):
    return sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html"))


def test_jupyter_book_builds_every_edition_and_a_third_language_needs_no_code(checkout, python):
    (checkout / "ttt/locale/de").mkdir()
    (checkout / "ttt/locale/de/language.toml").write_text('language.name = "Deutsch"')
    (checkout / "ttt/locale/de/book.toml").write_text('book.part_program_it = "Weiter"')
    shutil.copytree(checkout / "book", checkout / "book/de", ignore=shutil.ignore_patterns("ru"))
    (checkout / "ttt/extra.py").write_text(EXTRA)
    with (checkout / "_config.yml").open("a") as settings:
        settings.write("    ttt_extras: [ttt.extra.write]\n")

    command = "from jupyter_book.cli.main import main; main()"
    result = python(checkout, "-c", command, "build", "-W", ".", cwd=checkout)

    assert (result.returncode, result.stderr) == (0, "")
    site = checkout / "_build/html"
    assert " ".join(pages(site)) == (
        "de/index.html de/python.html de/search.html index.html python.html "
        "ru/index.html ru/search.html search.html"
    )
    german = (site / "de/python.html").read_text("utf-8")
    for expected in (
        '<html lang="de"',
        "Weiter",
        'href="../python.html"',
        'href="../ru/index.html"',
    ):
        assert expected in german
    extras = [(site / folder / "extra.txt").read_text() for folder in ("", "de", "ru")]
    assert extras == ["en", "de", "ru"]


def test_a_build_ignores_other_kernels_and_modules_and_is_done_once(checkout, python, tmp_path):
    shutil.rmtree(checkout / "book/ru")
    kernel = tmp_path / "jupyter/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text(json.dumps({"argv": ["no-such-python"], "display_name": "Another"}))
    (tmp_path / "elsewhere/yaml.py").write_text("raise SystemExit('not the real one')")
    command = [checkout, "-m", "ttt", "build", tmp_path / "site"]

    first = python(*command, JUPYTER_PATH=str(tmp_path / "jupyter"))
    second = python(*command)

    assert first.stderr == "Building the book. This is done once and takes up to a minute.\n"
    assert (second.returncode, second.stderr) == (0, "")
    assert "xylophone" in (tmp_path / "site/index.html").read_text("utf-8")
    index = (tmp_path / "site/searchindex.js").read_text("utf-8")
    assert ("opponent" in index, "xylo" in index) == (True, False)


def test_a_change_to_the_package_a_chapter_or_the_settings_means_a_new_build(checkout, python):
    seen = {python(checkout, "-c", FINGERPRINT).stdout}
    for name in ("ttt/geometry.py", "book/ru/index.md", "_config.yml"):
        with (checkout / name).open("a") as file:
            file.write("\n")
        seen.add(python(checkout, "-c", FINGERPRINT).stdout)
    assert len(seen) == 4


def test_a_failing_cell_stops_the_build_with_its_place_and_leaves_nothing(
    checkout, python, tmp_path
):
    (checkout / "book/index.md").write_text("# Title\n\n```{code-cell} ipython3\n1 / 0\n```\n")
    result = python(checkout, "-m", "ttt", "build", tmp_path / "site")
    assert result.returncode == 2
    assert result.stderr.endswith(
        "index.md:4: this cell failed. ZeroDivisionError: division by zero\n"
    )
    assert "Traceback" not in result.stderr
    assert not (tmp_path / "site").exists()
    assert list((tmp_path / "cache").iterdir()) == []
