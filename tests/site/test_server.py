from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from ttt import InputError
from ttt.site import server as serving
from ttt.site.server import listen

fetch = build_opener(ProxyHandler({})).open


def test_the_server_listens_on_loopback_and_moves_on_from_a_busy_port(tmp_path):
    with listen(tmp_path, 0) as first, listen(tmp_path, first.server_port) as second:
        assert second.server_address[0] == "127.0.0.1"
        assert second.server_port > first.server_port


def test_having_no_free_port_is_a_message(tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "PORTS_TRIED", 1)
    with listen(tmp_path, 0) as first, pytest.raises(InputError, match="Choose another"):
        listen(tmp_path, first.server_port)


def test_a_browser_is_never_told_to_keep_a_page_of_another_build(tmp_path, serve):
    (tmp_path / "index.html").write_text("older build")
    request = Request(
        serve(tmp_path), headers={"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}
    )
    with fetch(request) as response:
        assert (response.read(), response.headers["Cache-Control"]) == (b"older build", "no-cache")


def test_only_the_folder_is_served(tmp_path, serve):
    (tmp_path / "beside.txt").write_text("private")
    (tmp_path / "site").mkdir()
    with pytest.raises(HTTPError, match="404"):
        fetch(serve(tmp_path / "site") + "../beside.txt")
