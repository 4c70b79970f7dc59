"""The text in a file as it was handed in: a chat, mail, a Word file, a spreadsheet or a zip."""

import email
import io
import re
import time
import zipfile
from collections.abc import Iterator
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.utils import parseaddr
from functools import partial
from typing import NamedTuple

from ttt import files
from ttt.errors import InputError
from ttt.grade.inbox.own_files import is_own_file, is_own_name, is_own_text
from ttt.grade.inbox.problems import Problem, problem_at
from ttt.grade.lists import workbooks
from ttt.locale import say

MAX_FILES = 50_000
MAX_UNPACKED_SIZE = 200_000_000
MAX_PART_SIZE = 50_000_000
MAX_DEPTH = 4

# Pictures, PDFs and archives other than zip, by their first bytes.
_UNREADABLE = re.compile(
    rb"%PDF|\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|\0\0\0.ftyp|Rar!\x1a|7z\xbc|\x1f\x8b", re.DOTALL
)
_HEADERS = re.compile(rb"(?:From .*\n)?(?:[\w-]++:.*\n(?:[ \t].*\n)*+)++")
_MIME_HEADER = re.compile(
    rb"^(?:content-type|content-transfer-encoding|mime-version):", re.I | re.M
)
_NEXT_LETTER = re.compile(rb"^From .*\n(?=[\w-]++:)", re.MULTILINE)
_TEXT_PART = re.compile(r"word/(?:document|comments|footnotes|header|footer)\d*\.xml|content\.xml")
_UTF_8_NAME = 0x800


class File(NamedTuple):
    """Where something was found."""

    place: str
    path: tuple[str, ...]
    """The folders, archives and senders' addresses that it came through, and its own name."""
    time: int

    def inner(self, name: str) -> "File":
        return File(f"{self.place}/{name}", (*self.path, *re.split(r"[/\\]", name)), self.time)


class Document(NamedTuple):
    """A file, a letter or an attachment."""

    file: File
    texts: list[tuple[str, str]]
    """What to call each of its texts, and the text."""
    has_attachments: bool = False


def documents(data: bytes, file: File) -> Iterator[Document | Problem]:
    """Everything in the file that is not our own: its text, or why it has none."""
    return _Unpacker().documents(data, file, 0)


class _Unpacker:
    """Holds one file, with all that is nested in it, to the limits."""

    def __init__(self) -> None:
        self._files = self._size = 0

    def documents(self, data: bytes, file: File, depth: int) -> Iterator[Document | Problem]:
        try:
            if depth > MAX_DEPTH:
                yield Problem(file.place, say("code.too_deep", limit=MAX_DEPTH))
            elif workbooks.is_workbook(data):
                yield Document(file, _sheets(data, file.place))
            elif data.startswith(workbooks.ZIP):
                yield from self._in_zip(data, file, depth)
            elif data.startswith(workbooks.OLD_OFFICE) or _UNREADABLE.match(data):
                yield Problem(file.place, say("code.not_text"))
            elif _is_mail(data):
                yield from self._in_mailbox(data, file, depth)
            elif not is_own_text(text := files.decode(data)):
                yield Document(file, [(file.place, text)])
        except InputError as error:
            yield problem_at(file.place, error)

    def _in_zip(self, data: bytes, file: File, depth: int) -> Iterator[Document | Problem]:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # zipfile lets through whatever a damaged directory causes
            raise InputError(say("code.damaged_file")) from None
        members = [one for one in archive.infolist() if not one.filename.endswith("/")]
        self._files += len(members)
        self._size += sum(one.file_size for one in members if one.file_size <= MAX_PART_SIZE)
        if self._files > MAX_FILES or self._size > MAX_UNPACKED_SIZE:
            limits = {"files": MAX_FILES, "size": MAX_UNPACKED_SIZE // 1_000_000}
            raise InputError(say("code.large_archive", **limits))
        names = set(archive.namelist())
        if "word/document.xml" in names or {"mimetype", "content.xml"} <= names:
            parts = [member for member in members if _TEXT_PART.fullmatch(member.filename)]
            text = "".join(_paragraphs(_member(archive, part)) for part in parts)
            yield Document(file, [(file.place, text)])
            return
        if not members:
            yield Document(file, [])
        for member in members:
            saved = int(time.mktime((*member.date_time, 0, 0, -1)))
            inner = file.inner(_name(member))._replace(time=saved)
            read = partial(_member, archive, member)
            try:
                if not (is_own_name(member.filename) or is_own_file(member.filename, names, read)):
                    yield from self.documents(read(), inner, depth + 1)
            except InputError as error:
                yield problem_at(inner.place, error)

    def _in_mailbox(self, data: bytes, file: File, depth: int) -> Iterator[Document | Problem]:
        data = data.lstrip()
        letters = _NEXT_LETTER.split(data)[1:] if _NEXT_LETTER.match(data) else [data]
        for number, letter in enumerate(letters, start=1):
            place = say("code.letter", source=file.place, number=number)
            place = place if letters[1:] else file.place
            try:
                parts = list(email.message_from_bytes(letter).walk())
                sender = parseaddr(str(parts[0].get("From", "")))[1]
            except RecursionError:
                yield Problem(place, say("code.damaged_file"))
            else:
                own = File(place, (*file.path, sender), file.time)
                yield from self._in_letter(parts, own, depth)

    def _in_letter(
        self, parts: list[Message], file: File, depth: int
    ) -> Iterator[Document | Problem]:
        attached, bodies, asides = [], [], []
        for part in parts:
            asides += [_header(part.get("Subject", "")), part.preamble or "", part.epilogue or ""]
            content = part.get_payload(decode=True)
            if not isinstance(content, bytes):
                continue
            if part.get_content_maintype() in ("text", "multipart") and not part.get_filename():
                bodies.append(files.decode(content))
            else:
                attached.append((content, _header(part.get_filename() or part.get_content_type())))
        texts = [text for text in [*bodies, "\n".join(asides)] if not is_own_text(text)]
        yield Document(file, [(file.place, text) for text in texts], bool(attached))
        for content, name in attached:
            if not is_own_name(name):
                yield from self.documents(content, file.inner(name), depth + 1)


def _sheets(data: bytes, source: str) -> list[tuple[str, str]]:
    """Each row is a line."""
    sheets = workbooks.read_sheets(data, source)
    return [
        (
            say("code.sheet", source=source, sheet=sheet.name) if sheets[1:] else source,
            "\n".join("\t".join(row).replace("\n", " ") for row in sheet.rows),
        )
        for sheet in sheets
    ]


def _paragraphs(xml: bytes) -> str:
    """Word splits a word wherever its spelling or style changes, so tags leave no gap."""
    text = files.decode(xml)
    text = re.sub(r"<w:delText[^<>]*+>[^<]*+", "", text)
    text = re.sub(r"</(?:w:p|text:p|text:h)>|<(?:w:br|text:line-break)\b[^<>]*+>", "\n", text)
    return re.sub(r"<[^<>]*+>", "", re.sub(r"<(?:w:tab|text:tab|text:s)\b[^<>]*+>", " ", text))


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.file_size > MAX_PART_SIZE:
        raise InputError(say("code.large_part", limit=MAX_PART_SIZE // 1_000_000))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception:  # each way of packing fails with errors of its own
        raise InputError(say("code.damaged_file")) from None


def _name(member: zipfile.ZipInfo) -> str:
    """Windows writes the names in a zip in its own code page."""
    if member.flag_bits & _UTF_8_NAME:
        return member.filename
    return files.decode(member.filename.encode("cp437", errors="replace"))


def _is_mail(data: bytes) -> bool:
    """Mail with no MIME header is plain text already, and a chat's lines can look like headers."""
    start = data.lstrip()
    headers = _HEADERS.match(start)
    return bool(headers and _MIME_HEADER.search(start if start[:5] == b"From " else headers[0]))


def _header(value: str) -> str:
    try:
        pieces = [piece for piece, _ in decode_header(value)]
    except (MessageError, ValueError):
        return str(value)
    return "".join(files.decode(one) if isinstance(one, bytes) else one for one in pieces)
