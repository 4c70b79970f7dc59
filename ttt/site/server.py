"""Serving a folder to this computer alone."""

import os
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any

from ttt.errors import InputError
from ttt.locale import say

HOST = "127.0.0.1"
PORTS_TRIED = 50
LAST_PORT = 65535


class _Handler(SimpleHTTPRequestHandler):
    # Named here because on Windows the registry may call a script plain text.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}  # noqa: RUF012

    def send_head(self) -> Any:
        # Another build served at this address may have older files, so never answer "unchanged".
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the reader's terminal quiet."""


class Server(ThreadingHTTPServer):
    """A server of one folder, listening but not yet serving."""

    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    request_queue_size = 64

    @property
    def address(self) -> str:
        """The URL of the folder, ending in a slash."""
        return f"http://{HOST}:{self.server_port}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer also looks up a name, which is slow offline
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a reader left mid-page
            super().handle_error(request, client_address)


def listen(folder: Path, port: int) -> Server:
    """A server on `port` or the next free one. Port 0 is any free port."""
    last = min(port + PORTS_TRIED - 1, LAST_PORT)
    for candidate in range(port, last + 1):
        try:
            return Server((HOST, candidate), partial(_Handler, directory=str(folder)))
        except OSError:
            continue
    raise InputError(say("command.no_port", first=port, last=last))
