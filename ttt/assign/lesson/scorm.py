"""A lesson as a SCORM 1.2 package."""

import io
import zipfile

from markupsafe import escape

from ttt.assign.pages import render
from ttt.assign.slots import filled

LAUNCH_PAGE = "lesson.html"


def manifest_frame() -> str:
    """The package's manifest, with slots for the assignment's `id` and `title`."""
    return render("imsmanifest.xml", page=LAUNCH_PAGE)


def package(identifier: str, title: str, lesson: str) -> bytes:
    """The ZIP. It records no clock or system, so the same lesson gives the same bytes."""
    manifest = filled(manifest_frame(), id=identifier, title=escape(title))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in (("imsmanifest.xml", manifest), (LAUNCH_PAGE, lesson)):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return data.getvalue()
