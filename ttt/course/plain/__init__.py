"""A chapter's tokens with all that is particular to MyST worked out, for hosts without Sphinx.

What is left is CommonMark, tables and raw HTML. A lesson draws it as HTML, and a notebook writes it
as Markdown again.
"""

from ttt.course.plain.expanding import plain_cells
from ttt.course.plain.writing import to_html, to_markdown

__all__ = ["plain_cells", "to_html", "to_markdown"]
