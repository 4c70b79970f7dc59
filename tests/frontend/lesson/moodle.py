"""The server behind ../moodle.html, with the ways in which it fails."""

import json
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Condition

PLAYER = Path(__file__).with_name("moodle.html")


class Moodle(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.lesson = b""
        self.records = defaultdict(dict)
        self.commits = []
        self.changed = Condition()
        # Given a request's method and values: "lost", "refused", "delayed" or nothing.
        self.fate = lambda method, values: None
        self.delayed = []

    def store(self, key, values):
        with self.changed:
            self.commits.append(values)
            self.records[key] |= {name: str(value) for name, value in values.items()}
            self.changed.notify_all()

    def wait_until(self, is_so):
        with self.changed:
            assert self.changed.wait_for(is_so, timeout=20), self.records

    def handle_error(self, request, client_address):
        """A page may close in the middle of a request."""


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        path, server = self.path.split("?")[0], self.server
        key = path.removeprefix("/record/")
        values = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        fate = server.fate(self.command, values)
        if fate == "lost":
            return
        if fate == "delayed":
            with server.changed:
                server.delayed.append((key, values))
                server.changed.notify_all()
        elif self.command == "POST" and not fate:
            server.store(key, values)
        self.send_response(503 if fate == "refused" else 200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if self.command == "GET" and key != path:
            self.wfile.write(json.dumps(server.records[key]).encode())
        elif self.command == "GET":
            self.wfile.write(PLAYER.read_bytes() if path == "/" else server.lesson)

    do_GET = do_HEAD = do_POST = answer

    def log_message(self, *_):
        """Keep the tests' output clean."""
