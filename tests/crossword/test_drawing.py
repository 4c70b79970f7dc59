from xml.etree import ElementTree

from ttt.crossword import parse
from ttt.crossword.drawing import svg

PUZZLE = parse("CAT\nA.O\nRAP\nP..")


def drawn(puzzle=PUZZLE, **options):
    return ElementTree.fromstring(svg(puzzle, **options))


def test_only_enclosed_space_is_dark():
    assert drawn().find(".//*[@class='enclosed']").get("d") == "M40 40h40v40h-40z"


def test_a_border_between_cells_is_thinner_than_an_outer_one():
    inner, outer = (drawn(parse("OX")).find(f".//*[@class='{c}']") for c in ("inner", "outer"))
    assert (inner.get("d"), outer.get("d").count("M")) == ("M40 0v40", 6)
    assert float(inner.get("stroke-width")) < float(outer.get("stroke-width"))


def test_letters_are_neither_drawn_nor_described_unless_asked_for():
    assert "".join(drawn().itertext()) == "123"
    assert "1 across: A1 to C1." in drawn().get("aria-label")
    assert "".join(drawn(letters=True).itertext()) == "1CA2TAO3RAPP"
    assert "1 down: CARP, A1 to A4." in drawn(letters=True).get("aria-label")
