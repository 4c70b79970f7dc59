import zipfile

from ttt.folders import files_under
from ttt.site import archive


def test_the_zip_never_holds_an_earlier_zip_or_a_hidden_file(tmp_path):
    for name in ("index.html", ".buildinfo"):
        (tmp_path / name).write_text(name)
    archive.write(tmp_path)
    first = (tmp_path / "ttt-book.zip").read_bytes()
    archive.write(tmp_path)
    assert (tmp_path / "ttt-book.zip").read_bytes() == first
    assert zipfile.ZipFile(tmp_path / "ttt-book.zip").namelist() == ["ttt-book/index.html"]


def test_the_site_offers_all_of_itself(site):
    files = files_under(site)
    with zipfile.ZipFile(site / "ttt-book.zip") as packed:
        assert packed.read("ttt-book/ru/lessons/rules-card.html")
        left_out = {name for name in files if f"ttt-book/{name}" not in packed.namelist()}
    shown = {name for name in left_out if "/." not in f"/{name}"}
    assert {name for name in shown if not name.startswith("pyodide/")} == {"ttt-book.zip"}
