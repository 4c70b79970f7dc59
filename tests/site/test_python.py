"""Fetching Pyodide with npm, which a script stands in for here."""

import base64
import hashlib
import io
import sys
import tarfile
import zipfile

import pytest

from ttt.site import python

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is a shell script")


def tarball(**files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """`npm(packed)` installs an npm that gives these bytes. It returns the file of its calls."""
    monkeypatch.setenv("TTT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(packed):
        copy = f"/bin/cp {tmp_path}/given pyodide-{python.VERSION}.tgz" if packed else "exit 1"
        (tmp_path / "given").write_bytes(packed)
        (tmp_path / "npm").write_text(f'#!/bin/sh\necho "$2" >> {tmp_path}/calls\n{copy}\n')
        (tmp_path / "npm").chmod(0o755)
        return tmp_path / "calls"

    return install


def test_the_pinned_version_is_fetched_once_and_again_only_if_it_is_damaged(
    npm, tmp_path, monkeypatch, capsys
):
    packed = tarball(**{"pyodide.mjs": b"loader", "console.html": b"unused"})
    monkeypatch.setattr(python, "SHA512", base64.b64encode(hashlib.sha512(packed).digest()))
    calls = npm(packed)
    python.fetch()
    python.fetch()
    assert calls.read_text() == f"pyodide@{python.VERSION}\n"
    assert python.files() == {f"pyodide/{python.VERSION}/pyodide.mjs": b"loader"}

    next((tmp_path / "cache").glob("*.tgz")).write_bytes(packed[:-1])
    assert not python.is_available()
    python.fetch()
    assert (python.is_available(), capsys.readouterr().err) == (True, "")


@pytest.mark.parametrize(
    ("packed", "why"),
    [(None, "npm was not found"), (b"", "npm could not fetch"), (b"other", "the wrong hash")],
)
def test_without_the_right_package_one_line_says_how_to_add_it(npm, capsys, packed, why):
    if packed is not None:
        npm(packed)
    python.fetch()
    [line] = capsys.readouterr().err.splitlines()
    assert why in line
    assert line.endswith("build again with Node.js installed and a network.")
    assert python.files() == {}


def test_the_site_has_python_once_and_neither_its_zip_nor_its_offline_copy_has_it(python_site):
    [wasm] = python_site.rglob("*.wasm")
    assert wasm.parent == python_site / "pyodide" / python.VERSION
    with zipfile.ZipFile(python_site / "ttt-book.zip") as packed:
        assert [name for name in packed.namelist() if "pyodide" in name] == []
    for edition in (python_site, python_site / "ru"):
        assert "pyodide" not in (edition / "service-worker.js").read_text("utf-8")


def test_only_the_labs_pages_load_an_editor(site):
    pages = [page for page in site.rglob("*.html") if "_static/lab.js" in page.read_text("utf-8")]
    assert {page.stem for page in pages} == {"lab-rules", "lab-proof", "lab-player"}
    scripts = [one for one in site.rglob("*.js") if "cm-editor" in one.read_text("utf-8")]
    assert {script.name for script in scripts} == {"lab.js"}
