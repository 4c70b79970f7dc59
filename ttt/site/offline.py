"""What lets a built edition work offline and be added to a home screen."""

import base64
import hashlib
import json
import zlib
from html import escape
from pathlib import Path

from ttt import assets
from ttt.course.chapters import edition_path, editions
from ttt.files import write_atomically
from ttt.locale import language, say
from ttt.site import python

WORKER = "service-worker.js"
NOT_KEPT = "_static/offline.html"
LARGEST_FILE = 5_000_000
_PAPER = "#fdfcf8"


def checksum(content: bytes) -> str:
    """What follows `?v=` in a file's address. Sphinx makes the same for its own files."""
    return format(zlib.crc32(content.replace(b"\r", b"")), "08x")


def write(edition: Path) -> None:
    """Add the manifest and the service worker to a finished edition, in the current language."""
    write_atomically(edition / "manifest.webmanifest", _manifest())
    write_atomically(edition / NOT_KEPT, _not_kept_page())
    files = {}
    for name in _files_to_keep(edition):
        content = (edition / name).read_bytes()
        digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
        files[name] = {"checksum": checksum(content), "integrity": f"sha256-{digest}"}
    build = {
        "id": hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16],
        "files": files,
        "editions": _other_editions(),
        "notKept": _not_kept_page(),  # here too, because it is wanted when the copy has gone
    }
    write_atomically(
        edition / WORKER, f"self.tttBuild={json.dumps(build)};\n{assets.built(WORKER)}"
    )


def _other_editions() -> tuple[str, ...]:
    """The folders that other editions have inside the first one's."""
    return tuple(filter(None, map(edition_path, editions())))


def _files_to_keep(edition: Path) -> list[str]:
    """The files of the offline copy.

    It leaves out other editions, archives, very large files, and Python, which a lab keeps for
    itself. It also leaves out hidden files and those with no extension, which some hosts refuse.
    """
    others = (*_other_editions(), f"{python.FOLDER}/")
    return [
        name
        for path in sorted(edition.rglob("*"))
        if not (name := path.relative_to(edition).as_posix()).startswith(others)
        and name != WORKER
        and "/." not in f"/{name}"
        and path.suffix not in (".zip", ".inv", "")
        and path.is_file()
        and path.stat().st_size <= LARGEST_FILE
    ]


def _not_kept_page() -> str:
    """What a reader sees who is offline and asks for a page that this device does not have."""
    title, text, back = (
        escape(say(key)) for key in ("offline.title", "offline.not_kept", "offline.back")
    )
    return (
        f'<!doctype html><html lang="{language()}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
        f"<title>{title}</title><style>{assets.built('offline.css')}</style>"
        f"<main><h1>{title}</h1><p>{text}</p>"
        f'<button type="button" onclick="history.back()">{back}</button></main></html>'
    )


def _manifest() -> str:
    icons = [
        {"src": f"_static/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {
        "name": say("book.title"),
        "short_name": say("book.short_title"),
        "lang": language(),
        "start_url": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=1) + "\n"
