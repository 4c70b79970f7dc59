"""The first release, as a peer to measure against. It comes from the repository's history."""

import io
import subprocess
import tarfile
from pathlib import Path

from ttt.home import HOME

RELEASE = "c1605a6"


def unpack_release(into: Path, folder: str = "") -> None:
    """Write out that commit's files, or the contents of one of its folders."""
    packed = subprocess.check_output(["git", "archive", f"{RELEASE}:{folder}"], cwd=HOME)
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(into, filter="data")
