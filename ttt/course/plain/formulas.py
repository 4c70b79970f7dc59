"""A chapter's formulas, numbered as the site numbers them."""

from markdown_it.token import Token

from ttt.course.plain.tokens import text
from ttt.formulas import mathml, on_one_line


class Formulas:
    """A page gets MathML, and a notebook gets TeX.

    The TeX is on one line, because in a quotation Jupyter would take the `>` at the start of a
    second line for a part of the formula.
    """

    def __init__(self, for_page: bool) -> None:
        self._for_page = for_page
        self._numbers: dict[str, int] = {}
        self._references: list[Token] = []

    def inline(self, tex: str) -> str:
        return mathml(tex) if self._for_page else f"${on_one_line(tex)}$"

    def displayed(self, tex: str, label: str = "") -> str:
        """A formula on a line of its own. One that has a label also has a number."""
        number = self._numbers.setdefault(label, len(self._numbers) + 1) if label else 0
        if not self._for_page:
            line = on_one_line(tex)
            return rf"$${line} \tag{{{number}}}$$" if number else f"$${line}$$"
        html = mathml(tex, display=True)
        return f'<div class="formula">{html}<span>({number})</span></div>' if number else html

    def reference(self, label: str) -> Token:
        """The words for `{eq}`. The formula may come later, so they are the label at first."""
        self._references.append(text(label))
        return self._references[-1]

    def number_references(self) -> None:
        """Call this at the end of the chapter."""
        for words in self._references:
            if words.content in self._numbers:
                words.content = f"({self._numbers[words.content]})"
