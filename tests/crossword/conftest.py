import json

import puz
import pytest


@pytest.fixture
def ipuz():
    """The text of a small classic ipuz file, with some fields changed."""
    classic = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [list("CAT"), list("A#O"), list("RAP")],
        "clues": {"Across": [[1, "Pet"], [3, "Music"]], "Down": [[1, "Auto"], [2, "Summit"]]},
    }
    return lambda **changes: json.dumps(classic | changes)


@pytest.fixture
def across_lite():
    """The same puzzle as puzpy holds it."""
    file = puz.Puzzle()
    file.width = file.height = 3
    file.solution, file.fill = "CATA.ORAP", "----.----"
    file.clues = ["Pet", "Auto", "Summit", "Music"]
    return file
