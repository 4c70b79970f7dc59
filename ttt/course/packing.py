"""Making a lesson fit a chat and the site stay small, by storing widgets' repeated data once.

An exercise's pictures and verdicts differ from each other in a few places only, so most of their
text can be given as a copy of earlier text. Gzip would do better, but Safari 15 cannot undo it.
What shows without scripts is left as it is. No copy starts or ends inside a word, so each message
key and class name still stands whole somewhere, and the page is given its message or its styles.
"""

import html
import json
import re
from collections.abc import Iterator
from itertools import accumulate

_PROPS = re.compile(r"""(<div class="ttt"[^<>']*) data-props='([^']*)'""")
_TOKEN = re.compile(r"[\w.-]+|.", re.DOTALL)
_SHORTEST_COPY = 10  # tokens
_UNPACK = """((size, parts) => {
const units = new Uint16Array(size);
let end = 0;
for (const part of parts) {
  if (typeof part === "string") {
    for (let at = 0; at < part.length; at++) units[end++] = part.charCodeAt(at);
  } else {
    for (let from = end - part[0], left = part[1]; left--; ) units[end++] = units[from++];
  }
}
const all = new TextDecoder("utf-16le").decode(units).split("\\0");
document.querySelectorAll("[data-props='']").forEach((root, at) => (root.dataset.props = all[at]));
})"""


def packed(body: str) -> str:
    """The same HTML with a script at its end that gives each widget its data back."""
    data = "\0".join(html.unescape(props) for _, props in _PROPS.findall(body))
    parts = json.dumps(list(_parts(data)), ensure_ascii=False, separators=(",", ":"))
    parts = parts.replace("<", "\\u003c")
    script = f"<script>{_UNPACK}({_length(data)},{parts});</script>"
    return _PROPS.sub(r"\1 data-props=''", body) + script


def _length(text: str) -> int:
    """As JavaScript counts it."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def _parts(text: str) -> Iterator[str | tuple[int, int]]:
    """New text as it is, and repeated text as how far back it starts and how long it is."""
    tokens = tuple(_TOKEN.findall(text))
    starts = [0, *accumulate(map(_length, tokens))]
    seen: dict[tuple[str, ...], int] = {}
    done = at = 0
    while at < len(tokens):
        window = tokens[at : at + _SHORTEST_COPY]
        source, seen[window] = seen.get(window), at
        if source is None:
            at += 1
            continue
        length = _SHORTEST_COPY
        while at + length < len(tokens) and tokens[source + length] == tokens[at + length]:
            length += 1
        if done < at:
            yield "".join(tokens[done:at])
        yield starts[at] - starts[source], starts[at + length] - starts[at]
        done = at = at + length
    yield "".join(tokens[done:])
