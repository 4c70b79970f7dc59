"""Formulas in the site's pages, as MathML. Sphinx by itself would load MathJax from outside."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.math import get_node_equation_number
from sphinx.writers.html5 import HTML5Translator

from ttt.errors import InputError
from ttt.formulas import mathml


def register(app: Sphinx) -> None:
    """`html_math_renderer` in `_config.yml` chooses it by this name."""
    app.add_html_math_renderer("mathml", (_write_inline, None), (_write_block, None))


def _write_inline(writer: HTML5Translator, formula: nodes.math) -> None:
    writer.body.append(_drawn(formula))
    raise nodes.SkipNode


def _write_block(writer: HTML5Translator, formula: nodes.math_block) -> None:
    writer.body.append(writer.starttag(formula, "div", CLASS="formula"))
    writer.body.append(_drawn(formula))
    if formula["number"]:
        writer.body.append(f"<span>({get_node_equation_number(writer, formula)})</span>")
    writer.body.append("</div>\n")
    raise nodes.SkipNode


def _drawn(formula: nodes.Element) -> str:
    """Most faults have stopped the build by now, but one inside `{eval-rst}` is first met here."""
    try:
        return mathml(formula.astext(), display=isinstance(formula, nodes.math_block))
    except InputError as error:
        logging.getLogger(__name__).warning("%s", error, location=formula)
        return escape(formula.astext())
