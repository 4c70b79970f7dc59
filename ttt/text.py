"""Small helpers for text: making what somebody typed safe to show, and writing JSON."""

import json


def printable(text: str) -> str:
    """The text with a space for each control character.

    Such a character could rewrite a teacher's terminal, or reverse the words around a name.
    """
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def one_line(text: str) -> str:
    """Printable text with single spaces between its words, as for a name or a title."""
    return " ".join(printable(text).split())


def compact_json(value: object) -> str:
    """JSON with no spaces between its parts, and with letters of any alphabet left unescaped."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
