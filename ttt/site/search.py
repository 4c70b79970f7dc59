"""What the search page looks through: the chapters' prose, but no cell and no ordinary fold.

Sphinx's own index would take in the widgets' HTML, and cannot quote a passage from disk.
"""

import json
from collections.abc import Mapping
from typing import TypeGuard

from docutils import nodes

from ttt.site.folds import Fold, FoldTitle, is_folded

_LEFT_OUT = (nodes.section, nodes.raw, nodes.literal_block, nodes.Invisible, nodes.system_message)


def index_script(documents: Mapping[str, nodes.document]) -> str:
    """A script that sets `tttPassages` to each passage's address, headings and text."""
    passages = []
    for page, document in documents.items():
        sections = list(document.findall(nodes.section))
        for section in sections:
            anchor = "" if section is sections[0] else f"#{section['ids'][0]}"
            folds = [one for one in section.children if _is_searchable_fold(one)]
            passages += [
                {
                    "address": page + (anchor if part is section else f"#{part['ids'][0]}"),
                    "chapter": sections[0][0].astext(),
                    "heading": section[0].astext(),
                    "text": " ".join(_own_text(part).split()),
                }
                for part in (section, *folds)
            ]
    return f"window.tttPassages = {json.dumps(passages, ensure_ascii=False)};\n"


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
