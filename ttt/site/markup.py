"""Changes to a page's markup: notes in the margin, wide tables, and numbered sections."""

from typing import Any

from docutils import nodes
from docutils.parsers.rst.directives.body import Sidebar
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform


class MarginDirective(Sidebar):
    """Jupyter Book's `{margin}`. The page has none, so it is a box in the text."""

    required_arguments = 0
    optional_arguments = 1


class PageMarkup(SphinxPostTransform):
    """Lets each table scroll sideways, and gives each section an id by its number."""

    default_priority = 150
    formats = ("html",)

    def run(self, **_: Any) -> None:
        for table in list(self.document.findall(nodes.table)):
            wrapper = nodes.container(classes=["scrolls-sideways"])
            table.parent.replace(table, wrapper)
            wrapper += table
        # Translations have the same sections under other names. The language switch uses these.
        for number, section in enumerate(self.document.findall(nodes.section)):
            section["ids"].append(f"section_{number}")


def register(app: Sphinx) -> None:
    """Add the directive and the transform."""
    app.add_directive("margin", MarginDirective, override=True)
    app.add_post_transform(PageMarkup)
