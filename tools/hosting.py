"""A folder served in the background for the length of a `with` block."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from ttt.site.server import listen


@contextmanager
def hosted(folder: Path) -> Iterator[str]:
    """The address of `folder` on a free loopback port, ending in a slash."""
    with listen(folder, 0) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()
