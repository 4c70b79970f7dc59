import base64
import json
import zlib

import pytest

from ttt.assign.desk.page import FOLDER


@pytest.fixture(scope="session")
def compiled(site):
    """JavaScript that opens the catalogue of the built site's desk."""
    packed = (site / FOLDER / "open.js").read_text("utf-8").split('"')[-2]
    index = json.loads(zlib.decompress(base64.b64decode(packed)))["catalogue"]
    return f"""
        const {{ readFileSync }} = await import("node:fs");
        const folder = {json.dumps(str(site / FOLDER))};
        const read = async (file) => readFileSync(`${{folder}}/${{file}}.js`, "utf8").split('"')[1];
        const catalogue = new Catalogue({json.dumps(index)}, read)
    """
