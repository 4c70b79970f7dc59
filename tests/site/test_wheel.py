import shutil
import zipfile
from pathlib import Path

from ttt.course.chapters import HOME
from ttt.folders import files_under

SAMPLE = Path(__file__).with_name("sample")


def test_the_wheel_holds_the_book_and_works_away_from_the_checkout_without_node(
    checkout, python, tmp_path
):
    built = python(HOME, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=HOME)
    assert built.returncode == 0, built.stderr
    installed = tmp_path / "site-packages"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    source = installed / "ttt/_source"
    wanted = {name for name in files_under(HOME / "ttt") if "__pycache__" not in name}
    assert wanted <= files_under(installed / "ttt").keys()
    assert files_under(source / "book") == files_under(HOME / "book")

    # The whole book is built by other tests; here the small sample will do.
    shutil.rmtree(source / "book")
    shutil.copytree(SAMPLE, source / "book")
    shutil.copy(checkout / "_config.yml", source)
    for command in ("build", "notebooks"):
        result = python(installed, "-m", "ttt", command, tmp_path / command, PATH="")
        assert result.returncode == 0, result.stderr
    assert "Пробная книга" in (tmp_path / "build/ru/index.html").read_text("utf-8")
    assert "A sample book" in (tmp_path / "notebooks/index.ipynb").read_text("utf-8")
