"""Making a lesson small enough for a chat, and the site small, by storing widgets' repeated data once.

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
_UNPACK = """((parts) => {
const letters = [];
for (const part of parts) {
  if (typeof part === "string") for (const letter of part) letters.push(letter);
  else for (let left = part[1]; left--; ) letters.push(letters[letters.length - part[0]]);
}
const all = letters.join("").split("\\0");
document.querySelectorAll("[data-props='']").forEach((root, at) => (root.dataset.props = all[at]));
})"""


def packed(body: str) -> str:
    """The same HTML with a script at its end that gives each widget its data back."""
    data = "\0".join(html.unescape(props) for _, props in _PROPS.findall(body))
    parts = json.dumps(list(_parts(data)), ensure_ascii=False, separators=(",", ":"))
    parts = parts.replace("<", "\\u003c")
    return _PROPS.sub(r"\1 data-props=''", body) + f"<script>{_UNPACK}({parts});</script>"


def _parts(text: str) -> Iterator[str | tuple[int, int]]:
    """New text as it is, and repeated text as how far back it starts and how long it is."""
    tokens = tuple(_TOKEN.findall(text))
    starts = [0, *accumulate(map(len, tokens))]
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
            yield text[starts[done] : starts[at]]
        yield starts[at] - starts[source], starts[at + length] - starts[at]
        done = at = at + length
    yield text[starts[done] :]
