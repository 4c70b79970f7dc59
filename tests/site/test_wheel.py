import json
import shutil
import zipfile

import pytest

from tests.site.books import put_sample_in, python
from ttt.course.chapters import HOME
from ttt.folders import files_under


@pytest.mark.slow
def test_the_wheel_builds_the_book_once_without_node_whatever_kernels_and_modules_are_about(
    tmp_path,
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
    put_sample_in(source)
    kernel = tmp_path / "jupyter/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text(json.dumps({"argv": ["no-such-python"], "display_name": "Another"}))
    (tmp_path / "yaml.py").write_text("raise SystemExit('not the real one')")
    around = {"cwd": tmp_path, "PATH": "", "JUPYTER_PATH": str(tmp_path / "jupyter")}

    results = [
        python(installed, "-m", "ttt", command, command, **around)
        for command in ("build", "build", "notebooks")
    ]

    assert [(result.returncode, result.stderr) for result in results] == [
        (0, "Building the book. This is done once and takes up to a minute.\n"),
        (0, ""),
        (0, ""),
    ]
    assert "xylophone" in (tmp_path / "build/index.html").read_text("utf-8")
    assert "Пробная книга" in (tmp_path / "build/ru/index.html").read_text("utf-8")
    assert "A sample book" in (tmp_path / "notebooks/index.ipynb").read_text("utf-8")
