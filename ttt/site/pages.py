"""What the theme's templates need for a page: its words, its files and its other editions."""

import re
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from ttt import assets
from ttt.course.chapters import chapters, edition_path, editions, path_to_top
from ttt.labs.tasks import LABS
from ttt.locale import catalogue
from ttt.site import labs
from ttt.site.builder import widget_script_path
from ttt.site.contents import documents, page_name
from ttt.site.course import links_out_of_group, place_in_part
from ttt.site.offline import checksum
from ttt.site.steps import outline

# Sphinx offers these to every page. The theme has colours and a search of its own.
_UNUSED = ("pygments.css", "sphinx_highlight.js")
# These are loaded only beside the script of another extension, which may rely on them.
_FOR_EXTENSIONS = ("documentation_options.js", "doctools.js", "translations.js")
_DESIGN_FILE = re.compile(r"sphinx-design|design-tabs|design-style")
_DESIGN_CLASS = re.compile(r'class="[^"]*\bsd-')


def add_context(
    app: Sphinx, docname: str, _: str, context: dict[str, Any], document: nodes.document | None
) -> None:
    """Add to the variables of a page's template."""
    language, body = app.config.language, context.get("body", "")
    name = page_name(docname, language)
    entry = assets.entry_for(body)

    def versioned(path: str) -> str:
        """The checksum makes a browser fetch a file again when a later build changes it."""
        return f"{context['pathto'](path, True)}?v={checksum(Path(app.outdir, path).read_bytes())}"

    if entry:
        address = versioned(widget_script_path(entry))
        context["widget_script"] = address
        context["widget_styles"] = entry.styles()
        script = f'<script class="for-widgets" src="{escape(address)}"></script>'
        context["body"] = assets.with_script(body, script)
    if name in LABS:
        context["body"] += f'<script src="{escape(versioned(labs.SCRIPT))}"></script>'
    context["shelf"] = f"{path_to_top(language)}_static/shelf.html"
    context["built"] = assets.built
    context["versioned"] = versioned
    context["chapter_name"] = name
    context["chapter"] = documents(language).get(docname)
    context["steps"] = outline(document) if document and docname != app.config.root_doc else []
    context["place_in_part"] = place_in_part(name, language)
    context.update(dict.fromkeys(links_out_of_group(name, language)))
    context["messages"] = catalogue(language)
    context["other_editions"] = [
        (other, catalogue(other)["language.name"], _same_page(name, language, other))
        for other in editions()
        if other != language
    ]
    context["css_files"] = _needed(context["css_files"], body)
    scripts = _needed(context["script_files"], body)
    of_extensions = [file for file in scripts if _name(file) not in _FOR_EXTENSIONS]
    context["script_files"] = scripts if of_extensions else []


def _needed(files: list[Any], body: str) -> list[Any]:
    """The scripts or style sheets that a page should load.

    Cards and tabs have 50 kB of styles, which few pages use.
    """
    uses_design = _DESIGN_CLASS.search(body)
    return [
        file
        for file in files
        if _name(file) not in _UNUSED and (uses_design or not _DESIGN_FILE.match(_name(file)))
    ]


def _name(file: Any) -> str:
    return str(getattr(file, "filename", file)).removeprefix("_static/")


def _same_page(name: str, language: str, other: str) -> str:
    """The path from this edition's folder to the same page in the edition `other`.

    If that edition lacks the page, the path leads to its front page.
    """
    names = [chapter.name for chapter in chapters(other)]
    page = name if name in [*names, "search"] else names[0]
    return f"{path_to_top(language)}{edition_path(other)}{page}.html"
