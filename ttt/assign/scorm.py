"""A lesson as a SCORM 1.2 package."""

import io
import zipfile

from ttt.assign.pages import render

LAUNCH_PAGE = "lesson.html"


def manifest(identifier: str, title: str) -> str:
    return render("imsmanifest.xml", identifier=identifier, title=title, page=LAUNCH_PAGE)


def package(identifier: str, title: str, lesson: str) -> bytes:
    """The ZIP. It records no clock or system, so the same lesson gives the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in (("imsmanifest.xml", manifest(identifier, title)), (LAUNCH_PAGE, lesson)):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return data.getvalue()
