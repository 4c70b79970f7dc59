import json

import pytest

from ttt.assign.desk import build
from ttt.assign.desk.groups import book_groups


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    """JavaScript that opens the book's catalogue."""
    folder = tmp_path_factory.mktemp("desk")
    return f"""
        const {{ readFileSync }} = await import("node:fs");
        const read = async (file) =>
            readFileSync({json.dumps(str(folder))} + `/${{file}}.js`, "utf8").split('"')[1];
        const catalogue = new Catalogue({json.dumps(build.catalogue(book_groups(), folder))}, read)
    """
