"""The letters in a saved email or a mailbox, with their texts and attachments."""

import email
import email.policy
import mailbox
import tempfile
from contextlib import closing
from email.parser import BytesHeaderParser
from email.utils import parseaddr
from pathlib import Path
from typing import NamedTuple

from ttt import files
from ttt.errors import InputError
from ttt.locale import say

_MIME_HEADERS = ("Content-Type", "Content-Transfer-Encoding", "MIME-Version")
_HEADERS_WITHIN = 100_000  # bytes from the start, so that a long chat is not parsed as mail


class Letter(NamedTuple):
    sender: str
    texts: list[str]
    """Each of its bodies, and then its subjects and other stray lines as one text."""
    attachments: list[tuple[str, bytes]]
    """The name and the contents of each."""


def letters_in(data: bytes) -> list[bytes]:
    """Each letter in the file, or none if the file is not mail.

    A chat's lines can look like headers, so only a file with a MIME header counts as mail. A letter
    without such a header is plain text, and can be searched as it is.
    """
    data = data.lstrip()
    letters = _split_mailbox(data) if data.startswith(b"From ") else [data]
    return letters if any(map(_has_mime_header, letters)) else []


def read_letter(data: bytes) -> Letter:
    try:
        return _read(data)
    except Exception:  # a malformed header or endless nesting raises errors of many kinds
        raise InputError(say("code.damaged_file")) from None


def _read(data: bytes) -> Letter:
    message = email.message_from_bytes(data, policy=email.policy.default)
    bodies, attachments, strays = [], [], [message.get_unixfrom()]
    for part in message.walk():
        strays += [part["Subject"], part.preamble, part.epilogue]
        content, name = part.get_payload(decode=True), part.get_filename()
        if not isinstance(content, bytes):
            continue
        # A multipart has content of its own only if its boundaries are damaged.
        if part.get_content_maintype() in ("text", "multipart") and not name:
            bodies.append(files.decode(content))
        else:
            attachments.append((name or part.get_content_type(), content))
    # Read unparsed, because an odd address would raise an error and cost the letter its codes.
    senders = (value for name, value in message.raw_items() if name.lower() == "from")
    sender = parseaddr(next(senders, ""))[1]
    return Letter(sender, [*bodies, "\n".join(filter(None, strays))], attachments)


def _split_mailbox(data: bytes) -> list[bytes]:
    """`mailbox` reads only from a path, and these bytes may come from a zip or a pipe."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mail")
        path.write_bytes(data)
        with closing(mailbox.mbox(path)) as box:
            return [box.get_bytes(key, from_=True) for key in box.iterkeys()]


def _has_mime_header(letter: bytes) -> bool:
    headers = BytesHeaderParser().parsebytes(letter[:_HEADERS_WITHIN])
    return any(name in headers for name in _MIME_HEADERS)
