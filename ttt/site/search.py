"""What the search page looks through: the chapters' prose, and nothing that a cell or a fold holds.

Sphinx's own index would take in the widgets' HTML, and cannot quote a passage from disk.
"""

import json
from collections.abc import Mapping

from docutils import nodes

from ttt.site.markup import is_folded

_LEFT_OUT = (nodes.section, nodes.raw, nodes.literal_block, nodes.Invisible, nodes.system_message)


def index_script(documents: Mapping[str, nodes.document]) -> str:
    """A script that sets `tttPassages` to every section's address, headings and text."""
    passages = []
    for page, document in documents.items():
        sections = list(document.findall(nodes.section))
        for section in sections:
            anchor = "" if section is sections[0] else f"#{section['ids'][0]}"
            passages.append(
                {
                    "address": page + anchor,
                    "chapter": sections[0][0].astext(),
                    "heading": section[0].astext(),
                    "text": " ".join(_own_text(section).split()),
                }
            )
    return f"window.tttPassages = {json.dumps(passages, ensure_ascii=False)};\n"


def _own_text(node: nodes.Node) -> str:
    if isinstance(node, nodes.Text):
        return node.astext()
    parts = (_own_text(child) for child in node.children if not _is_left_out(child))
    return "".join(parts) if isinstance(node, nodes.TextElement) else " ".join(parts)


def _is_left_out(node: nodes.Node) -> bool:
    is_heading = isinstance(node, nodes.title) and isinstance(node.parent, nodes.section)
    return is_heading or isinstance(node, _LEFT_OUT) or is_folded(node)
