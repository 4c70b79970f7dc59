"""What the search page looks through: the chapters' prose, and nothing that a cell shows.

Sphinx's own index would take in the widgets' HTML, and cannot quote a passage from disk.
"""

import json
from collections.abc import Mapping

from docutils import nodes


def index_script(documents: Mapping[str, nodes.document]) -> str:
    """A script that sets `tttPassages` to every section's address, headings and text."""
    passages = []
    for name, document in documents.items():
        sections = list(document.findall(nodes.section))
        for section in sections:
            anchor = "" if section is sections[0] else f"#{section['ids'][0]}"
            passages.append(
                {
                    "address": f"{name}.html{anchor}",
                    "chapter": sections[0][0].astext(),
                    "heading": section[0].astext(),
                    "text": _own_text(section),
                }
            )
    return f"window.tttPassages = {json.dumps(passages, ensure_ascii=False)};\n"


def _own_text(section: nodes.section) -> str:
    blocks = (child for child in section.children if not isinstance(child, nodes.section))
    paragraphs = (found for block in blocks for found in block.findall(nodes.paragraph))
    return " ".join(word for paragraph in paragraphs for word in paragraph.astext().split())
