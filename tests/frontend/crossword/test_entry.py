"""Writing into a crossword, as the front end does it."""

from ttt import crossword
from ttt.widgets import Crossword

TYPE = """([puzzle, text]) => {
    const sheet = new Sheet(puzzle);
    sheet.type(text);
    return sheet.cells.map(sheet.letters);
}"""


def test_the_browser_folds_letters_as_python_does(node):
    typed = {"de": "größer", "es": "añadí", "fr": "cœur", "uk": "їжакй"}
    cases = [
        (Crossword(crossword.parse(text, language=code))._props(), text)
        for code, text in typed.items()
    ]
    assert node(["crossword/sheet"], TYPE, cases) == [
        list(puzzle["answers"].values()) for puzzle, _ in cases
    ]
