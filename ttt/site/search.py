"""What the search page looks through: the chapters' prose, but no cell and no ordinary fold.

Sphinx's own index would take in the widgets' HTML, and cannot quote a passage from disk.
"""

import json
import re
from collections.abc import Mapping
from html import unescape
from itertools import chain
from typing import TypeGuard

from docutils import nodes

from ttt.site.folds import Fold, FoldTitle, is_folded

_CAPTION = re.compile(r'<p class="ttt-caption">(.*?)</p>', re.DOTALL)
_LEFT_OUT = (nodes.section, nodes.raw, nodes.literal_block, nodes.Invisible, nodes.system_message)


def index_script(documents: Mapping[str, nodes.document]) -> str:
    """A script that sets `tttSections` to each section's headings and passages."""
    sections = [
        _entry(page, section)
        for page, document in documents.items()
        for section in document.findall(nodes.section)
    ]
    return f"window.tttSections = {json.dumps(sections, ensure_ascii=False)};\n"


def _entry(page: str, section: nodes.section) -> dict[str, object]:
    """A section's headings from the chapter's title down, and its own text and folds.

    A section with no text of its own can still be found by its heading, so it borrows an `excerpt`.
    """
    headings = _headings(section)
    passages = [
        {
            "address": page if part is section and len(headings) == 1 else _address(page, part),
            "text": _plain(part),
        }
        for part in (section, *filter(_is_searchable_fold, section.children))
    ]
    excerpt = "" if passages[0]["text"] else _borrowed_text(section)
    return {"headings": headings, "passages": passages, "excerpt": excerpt}


def _address(page: str, part: nodes.Element) -> str:
    return f"{page}#{part['ids'][0]}"


def _headings(node: nodes.Node) -> list[str]:
    return [*_headings(node.parent), node[0].astext()] if isinstance(node, nodes.section) else []


def _borrowed_text(section: nodes.section) -> str:
    """The question over the section's first board, or else the first text further down in it."""
    captions = (
        unescape(re.sub("<[^>]*>", "", caption))
        for raw in section.findall(nodes.raw)
        for caption in _CAPTION.findall(raw.astext())
    )
    parts = section.findall(lambda one: isinstance(one, nodes.section) or _is_searchable_fold(one))
    return next(filter(None, chain(captions, map(_plain, parts))), "")


def _plain(node: nodes.Node) -> str:
    return " ".join(_own_text(node).split())


def _is_searchable_fold(node: nodes.Node) -> TypeGuard[Fold]:
    return isinstance(node, Fold) and "searchable" in node["classes"]


def _own_text(node: nodes.Node) -> str:
    if isinstance(node, nodes.Text):
        return node.astext()
    parts = (_own_text(child) for child in node.children if not _is_left_out(child))
    return "".join(parts) if isinstance(node, nodes.TextElement) else " ".join(parts)


def _is_left_out(node: nodes.Node) -> bool:
    is_heading = isinstance(node, nodes.title) and isinstance(node.parent, nodes.section)
    is_prompt = isinstance(node, FoldTitle) and "after-move" in node.parent["classes"]
    # A searchable fold that stands directly in a section is a passage of its own, so that a link
    # can open it. One that stands deeper is a part of the passage around it.
    is_inner = _is_searchable_fold(node) and not isinstance(node.parent, nodes.section)
    return (
        is_heading or is_prompt or isinstance(node, _LEFT_OUT) or (is_folded(node) and not is_inner)
    )
