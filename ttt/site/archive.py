"""The whole site as one zip, for a teacher to unpack on a laptop or a stick."""

import io
import zipfile
from pathlib import Path

from ttt.files import write_atomically
from ttt.site import python

FILE_NAME = "ttt-book.zip"


def write(site: Path) -> None:
    """Add the zip to a finished site. It unpacks to one folder, and holds no hidden file.

    Nor does it hold Python, which cannot run in a page that is opened from disk.
    """
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(site.rglob("*")):
            name = path.relative_to(site).as_posix()
            is_left_out = name.startswith((FILE_NAME, f"{python.FOLDER}/")) or "/." in f"/{name}"
            if path.is_file() and not is_left_out:
                entry = zipfile.ZipInfo(f"{Path(FILE_NAME).stem}/{name}")  # it has a fixed date
                entry.external_attr = 0o100644 << 16
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    write_atomically(site / FILE_NAME, packed.getvalue())
