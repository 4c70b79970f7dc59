import json
import os
import re
import signal
import subprocess
import sys
from queue import SimpleQueue
from urllib.request import ProxyHandler, build_opener

import pytest

from ttt.cli import main
from ttt.cli.builder.editions import python_environment
from ttt.folders import files_under
from ttt.site.server import listen


def ttt(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "ttt", *map(str, arguments)],
        env=python_environment() | {"PYTHONIOENCODING": "utf-8"} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def test_with_no_command_the_commands_are_listed(capsys):
    assert main([]) == 0
    listed = re.findall(r"^    (\w+)", capsys.readouterr().out, re.MULTILINE)
    assert listed[:4] == ["book", "build", "notebooks", "lab"]


def test_help_loads_neither_jupyter_nor_sphinx():
    _, imports = ttt("--help", PYTHONPROFILEIMPORTTIME="1").communicate()
    assert "argparse" in imports
    assert not re.search("sphinx|IPython|ipywidgets|nbformat", imports)


@pytest.mark.parametrize("option", ["--port=65536", "--port=-1", "--port=x", "--lang=xx"])
def test_a_bad_option_is_named(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["book", option])
    assert f"argument {option[:6]}" in capsys.readouterr().err


def test_ctrl_c_during_a_build_leaves_no_traceback(monkeypatch, capsys):
    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr("ttt.cli.builder.cache.built_site", interrupted)
    assert (main(["book"]), capsys.readouterr().err) == (130, "\n")


def test_a_console_without_cyrillic_does_not_stop_a_command(tmp_path):
    process = ttt("notebooks", tmp_path, "--lang", "RU", PYTHONIOENCODING="ascii")
    assert (process.communicate()[1], process.returncode) == ("", 0)
    assert 'use_language(\\"ru\\")' in (tmp_path / "proof.ipynb").read_text("utf-8")


def test_an_edited_notebook_is_kept_and_named(tmp_path, capsys):
    main(["notebooks", str(tmp_path)])
    (tmp_path / "proof.ipynb").write_text(json.dumps("my work"))
    assert main(["notebooks", str(tmp_path)]) == 0
    assert "Left as you changed them: proof.ipynb." in capsys.readouterr().out
    assert (tmp_path / "proof.ipynb").read_text() == '"my work"'


@pytest.mark.parametrize(("name", "why"), [("file", "this is a file"), ("file/in", "be written")])
def test_a_folder_that_cannot_be_made_is_a_message(tmp_path, capsys, name, why):
    (tmp_path / "file").write_text("mine")
    assert main(["notebooks", str(tmp_path / name)]) == 2
    assert why in capsys.readouterr().err


def test_a_cache_that_cannot_be_written_is_a_message(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").write_text("mine")
    monkeypatch.setenv("TTT_CACHE", str(tmp_path / "file"))
    assert main(["build", str(tmp_path / "site")]) == 2
    assert "Set TTT_CACHE to another folder" in capsys.readouterr().err


def test_the_site_can_be_written_again_beside_a_persons_files(site, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    assert [main(["build", str(tmp_path)]) for _ in range(2)] == [0, 0]
    assert files_under(tmp_path).keys() - files_under(site).keys() == {"CNAME", ".ttt-site.json"}
    assert (tmp_path / "ru/index.html").read_bytes() == (site / "ru/index.html").read_bytes()


def test_the_site_is_not_written_over_another(site, tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path)]) == 2
    assert "(index.html). Nothing was written." in capsys.readouterr().err
    assert files_under(tmp_path) == {"index.html": b"mine"}


def test_the_book_is_served_on_the_next_free_port_until_ctrl_c(site, tmp_path):
    with listen(tmp_path, 0) as busy:
        # Tests run in the background ignore Ctrl-C, and a child would inherit that.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        process = ttt("book", "--no-open", "--lang=ru", f"--port={busy.server_port}")
        signal.signal(signal.SIGINT, before)
        try:
            notice, serving = process.stdout.readline(), process.stdout.readline()
            assert notice.startswith(f"Порт {busy.server_port} занят")
            with build_opener(ProxyHandler({})).open(serving.split()[-1]) as response:
                assert response.read() == (site / "ru/index.html").read_bytes()
            if os.name != "nt":  # there Ctrl-C cannot be sent to one process alone
                process.send_signal(signal.SIGINT)
                assert (process.communicate(timeout=20)[1], process.returncode) == ("", 0)
        finally:
            process.kill()


def test_the_book_opens_the_browser_at_its_address(site, monkeypatch, capsys):
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("ttt.site.server.Server.serve_forever", lambda server: None)
    assert main(["book", "--port=0"]) == 0
    assert f"The book is at {opened.get(timeout=20)}\n" in capsys.readouterr().out
