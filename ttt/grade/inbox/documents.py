"""The text in a file as it was handed in: a chat, mail, a Word file, a spreadsheet or a zip."""

import io
import re
import time
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from ttt import files
from ttt.errors import InputError
from ttt.grade.inbox import mail
from ttt.grade.inbox.own_files import is_own_file, is_own_name, is_own_text
from ttt.grade.inbox.problems import Problem, problem_at
from ttt.grade.inbox.scan import Found, find_codes
from ttt.grade.lists import workbooks
from ttt.locale import say

MAX_FILES = 50_000
MAX_UNPACKED_SIZE = 200_000_000
MAX_PART_SIZE = 50_000_000
MAX_DEPTH = 4

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TEXT_PART = re.compile(r"word/(?:document|comments|footnotes|header|footer)\d*\.xml|content\.xml")
_UTF_8_NAME = 0x800  # the flag by which a zip says that a member's name is in UTF-8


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
    """Pairs of a place, as the teacher is told it, and the text there."""
    has_attachments: bool = False


def documents(data: bytes, file: File) -> Iterator[Document | Problem]:
    """Each text in the file, or why it cannot be read. Files that ttt wrote are skipped."""
    return _Unpacker().documents(data, file, 0)


class _Unpacker:
    """Unpacks one file, and counts all that is nested in it against the limits."""

    def __init__(self) -> None:
        self._files = self._size = 0

    def documents(self, data: bytes, file: File, depth: int) -> Iterator[Document | Problem]:
        try:
            if depth > MAX_DEPTH:
                yield Problem(file.place, say("code.too_deep", limit=MAX_DEPTH))
            elif data.startswith(_ZIP):
                yield from self._in_zip(data, file, depth)
            elif data.startswith(_OLD_OFFICE):
                yield _workbook(data, file) or Problem(file.place, say("code.not_text"))
            elif letters := mail.letters_in(data):
                yield from self._in_mail(letters, file, depth)
            elif (read := files.decoded(data)).is_binary and not _has_code(read.text):
                yield Problem(file.place, say("code.not_text"))
            elif not is_own_text(read.text):
                yield Document(file, [(file.place, read.text)])
        except InputError as error:
            yield problem_at(file.place, error)

    def _in_zip(self, data: bytes, file: File, depth: int) -> Iterator[Document | Problem]:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # zipfile lets through whatever a damaged directory causes
            raise InputError(say("code.damaged_file")) from None
        names = set(archive.namelist())
        kind = _office_kind(archive)
        if kind == "workbook":
            if not (workbook := _workbook(data, file)):
                raise InputError(say("roster.damaged_workbook", path=file.place))
            yield workbook
            return
        members = [one for one in archive.infolist() if not one.filename.endswith("/")]
        self._count(members)
        if kind == "document":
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

    def _count(self, members: list[zipfile.ZipInfo]) -> None:
        self._files += len(members)
        self._size += sum(one.file_size for one in members if one.file_size <= MAX_PART_SIZE)
        if self._files > MAX_FILES or self._size > MAX_UNPACKED_SIZE:
            limits = {"files": MAX_FILES, "size": MAX_UNPACKED_SIZE // 1_000_000}
            raise InputError(say("code.large_archive", **limits))

    def _in_mail(self, letters: list[bytes], box: File, depth: int) -> Iterator[Document | Problem]:
        for number, data in enumerate(letters, start=1):
            place = say("code.letter", source=box.place, number=number)
            place = place if len(letters) > 1 else box.place
            try:
                letter = mail.read_letter(data)
            except InputError as error:
                yield problem_at(place, error)
                continue
            file = File(place, (*box.path, letter.sender), box.time)
            texts = [(place, text) for text in letter.texts if not is_own_text(text)]
            yield Document(file, texts, bool(letter.attachments))
            for name, content in letter.attachments:
                if not is_own_name(name):
                    yield from self.documents(content, file.inner(name), depth + 1)


def _workbook(data: bytes, file: File) -> Document | None:
    """A text for each sheet, with a line for each row; or `None` if this is no workbook."""
    if (sheets := workbooks.read_sheets(data, file.place)) is None:
        return None
    texts = []
    for sheet in sheets:
        place = say("code.sheet", source=file.place, sheet=sheet.name)
        text = "\n".join("\t".join(row).replace("\n", " ") for row in sheet.rows)
        texts.append((place if len(sheets) > 1 else file.place, text))
    return Document(file, texts)


def _has_code(text: str) -> bool:
    """A short text with a control character in it can pass for a picture, so it is searched too."""
    return any(isinstance(one, Found) for one in find_codes(text, ""))


def _office_kind(archive: zipfile.ZipFile) -> Literal["document", "workbook"] | None:
    """What kind of Office or OpenDocument file a zip says that it is, if it is one."""
    names = archive.namelist()
    media_type = _member(archive, archive.getinfo("mimetype")) if "mimetype" in names else b""
    if b"opendocument.spreadsheet" in media_type or any(
        n.startswith("xl/workbook.") for n in names
    ):
        return "workbook"
    return "document" if b"opendocument" in media_type or "word/document.xml" in names else None


def _paragraphs(xml: bytes) -> str:
    """The text in a document's XML.

    Word splits a word wherever its style changes, so most tags are removed without leaving a space.
    """
    text = xml.decode(errors="replace")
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
    """The member's name. Windows writes it in a local code page, which zipfile takes for cp437."""
    if member.flag_bits & _UTF_8_NAME:
        return member.filename
    return files.decode(member.filename.encode("cp437", errors="replace"))
